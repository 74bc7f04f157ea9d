// A table of offsets on a grid is symmetric, nearly always. These edits make it so.
#include <algorithm>
#include <array>
#include <map>
#include <optional>

#include "judge/system/text.h"
#include "tools/coach/edits/edit.h"

namespace coach {
namespace {

using Offset = std::array<int, 2>;

// A small number with its sign, as in `-2` or in `row + 2`.
struct Signed {
    Range range;
    int value;
    bool is_added;
};

// The two numbers of an offset, and the items of lists that hold them: one for both, or one each.
struct Entry {
    std::array<Signed, 2> numbers;
    std::vector<Range> items;

    Offset offset() const { return {numbers[0].value, numbers[1].value}; }
};
using Table = std::vector<Entry>;

std::optional<Signed> signed_at(const Tokens& tokens, int at) {
    const bool has_sign = tokens[at].among("+ -");
    const Token& digit = tokens[has_sign ? at + 1 : at];
    if (digit.kind != Kind::kNumber || digit.text.size() != 1) return std::nullopt;
    return Signed{{at, at + (has_sign ? 2 : 1)},
                  (digit.text[0] - '0') * (tokens[at].is("-") ? -1 : 1),
                  has_sign && tokens[at - 1].ends_operand()};
}

std::vector<Signed> numbers_in(const Tokens& tokens, Range range) {
    std::vector<Signed> numbers;
    for (int at = range.first; at < range.last; ++at) {
        const auto number = signed_at(tokens, at);
        if (!number) continue;
        numbers.push_back(*number);
        at = number->range.last - 1;
    }
    return numbers;
}

std::vector<Range> items_of(const Tokens& tokens, int open) {
    std::vector<Range> items;
    for (int at = open + 1; at < tokens[open].partner; at = items.back().last + 1)
        items.push_back({at, tokens.find({at, tokens[open].partner}, ",")});
    return items;
}

// Empty unless the bracket opens a list of small numbers alone.
std::vector<Signed> numbers_listed(const Tokens& tokens, int open) {
    std::vector<Signed> list;
    for (const Range item : items_of(tokens, open)) {
        const auto number = signed_at(tokens, item.first);
        if (!number || number->range != item) return {};
        list.push_back(*number);
    }
    return list;
}

// Lists of pairs, two lists side by side, and offsets that are written out, one in each call or statement.
std::vector<Table> find_tables(const Code& code) {
    const Tokens& tokens = code.tokens;
    std::vector<Table> tables;
    std::vector<Signed> first_list;
    std::vector<std::pair<Range, std::vector<Signed>>> uses;
    for (int open = 0; open < tokens.size(); ++open) {
        if (!tokens[open].opens()) continue;
        const std::vector<Range> items = items_of(tokens, open);
        Table pairs;
        const std::vector<Signed> list = numbers_listed(tokens, open);
        for (const Range item : items) {
            const std::vector<Signed> numbers = numbers_in(tokens, item);
            if (numbers.size() == 2 && tokens[item.last - 1].closes())
                pairs.push_back({{numbers[0], numbers[1]}, {item}});
        }
        if (items.size() >= 3 && pairs.size() == items.size()) {
            tables.push_back(pairs);
            open = tokens[open].partner;
        } else if (list.size() >= 3) {
            if (first_list.size() == list.size()) tables.emplace_back();
            for (size_t i = 0; first_list.size() == list.size() && i < list.size(); ++i)
                tables.back().push_back({{first_list[i], list[i]}, {first_list[i].range, list[i].range}});
            first_list = list;
        } else if (tokens[open - 1].kind == Kind::kWord && !tokens[open].is("{")) {
            Range use{open - 1, open};
            while (tokens[use.last].among("( [")) use.last = tokens.after(use.last);
            std::vector<Signed> numbers = numbers_in(tokens, use);
            std::erase_if(numbers, [](const Signed& number) { return !number.is_added; });
            if (numbers.size() == 2 || numbers.size() == 3) uses.emplace_back(use, numbers);
        }
    }
    // A third number counts the moves: it is first or last, and the same every time.
    const bool counts_first = std::all_of(uses.begin(), uses.end(), [](const auto& use) {
        return use.second.size() == 3 && use.second[0].value == -1;
    });
    if (uses.size() >= 4) tables.emplace_back();
    for (size_t i = 0; uses.size() >= 4 && i < uses.size(); ++i) {
        const Signed* numbers = &uses[i].second[counts_first ? 1 : 0];
        tables.back().push_back({{numbers[0], numbers[1]}, {uses[i].first}});
    }
    return tables;
}

std::set<Offset> images_of(Offset offset) {
    std::set<Offset> images;
    for (const int a : {offset[0], -offset[0]}) {
        for (const int b : {offset[1], -offset[1]}) images.insert({{a, b}, {b, a}});
    }
    return images;
}

// Every family of mirror images of which the table has at least half.
std::set<Offset> symmetric_set(const Table& table) {
    std::set<Offset> wanted;
    for (const Entry& entry : table) {
        const std::set<Offset> images = images_of(entry.offset());
        const auto is_image = [&](const Entry& other) { return images.contains(other.offset()); };
        if (images.size() > 1 &&
            2 * std::count_if(table.begin(), table.end(), is_image) >= std::ssize(images))
            wanted.insert(images.begin(), images.end());
    }
    return wanted;
}

Change with_value(const Code& code, const Signed& number, int value) {
    const std::string written =
        number.is_added ? text("{} {}", value < 0 ? '-' : '+', std::abs(value)) : std::to_string(value);
    return replacement(code, number.range, written);
}

// Copies of the last entry with other numbers, joined on as that one is.
void append(const Code& code, const Table& table, const std::set<Offset>& missing, Edit& edit) {
    const Entry& model = table.back();
    for (Range item : model.items) {
        std::string joint = code.tokens[item.first - 1].is("+") ? " + " : ", ";
        const Range statement = code.statement_at(item.first).range;
        if (!statement.holds(table[table.size() - 2].items[0]) && model.items.size() == 1) {
            item = statement;
            joint = "\n" + std::string(indent_at(code.text, code.tokens[item.first].begin));
        }
        const size_t end = code.tokens[item.last - 1].end();
        Change more{end, end, "", item};
        for (const Offset offset : missing) {
            std::vector<Change> changes;
            for (const size_t axis : {0, 1}) {
                if (item.holds(model.numbers[axis].range))
                    changes.push_back(with_value(code, model.numbers[axis], offset[axis]));
            }
            more.text += joint + applied(code.text, changes, code.tokens[item.first].begin, end);
        }
        edit.changes.push_back(more);
    }
}

// Of two equal entries either may be the slip, so the nearest to a missing offset gives way.
Edit completion(const Code& code, const Table& table) {
    const std::set<Offset> wanted = symmetric_set(table);
    std::set<Offset> missing = wanted;
    std::vector<const Entry*> strays;
    for (const Entry& entry : table) {
        if (missing.erase(entry.offset()) == 0) strays.push_back(&entry);
    }
    Edit edit;
    for (const Entry* stray : strays) {
        if (missing.empty()) {
            for (const Range item : stray->items) {
                const bool is_first = code.tokens[item.first - 1].opens();
                edit.changes.push_back(
                    replacement(code, {item.first - (is_first ? 0 : 1), item.last + (is_first ? 1 : 0)}, ""));
            }
            continue;
        }
        const auto differences = [&](Offset o) {
            return (o[0] != stray->offset()[0]) + (o[1] != stray->offset()[1]);
        };
        const Offset meant = *std::min_element(missing.begin(), missing.end(), [&](Offset a, Offset b) {
            return differences(a) < differences(b);
        });
        missing.erase(meant);
        for (const size_t axis : {0, 1}) {
            if (meant[axis] != stray->offset()[axis])
                edit.changes.push_back(with_value(code, stray->numbers[axis], meant[axis]));
        }
    }
    if (!missing.empty()) append(code, table, missing, edit);
    return edit;
}

// Whether a list's neighbours, taken in pairs, are each of the mirror images of some offset once.
bool is_ring(const std::vector<Signed>& list) {
    std::set<Offset> pairs;
    for (size_t i = 1; i < list.size(); ++i) pairs.insert({list[i - 1].value, list[i].value});
    return pairs.size() + 1 == list.size() && pairs == images_of(*pairs.begin());
}

void add_ring_edits(const Code& code, std::vector<Signed> list, Edits& edits) {
    for (Signed& number : list) {
        const int written = number.value;
        for (number.value = -9; number.value <= 9; ++number.value) {
            if (is_ring(list)) edits.push_back({{with_value(code, number, number.value)}});
        }
        number.value = written;
    }
}

}  // namespace

std::vector<Range> add_offset_edits(const Code& code, Edits& edits) {
    std::vector<Range> symmetric;
    for (int open = 0; open < code.tokens.size(); ++open) {
        const std::vector<Signed> list = numbers_listed(code.tokens, open);
        if (list.size() != 5 && list.size() != 9) continue;  // an offset has 4 or 8 images
        add_ring_edits(code, list, edits);
        for (size_t i = 0; i < list.size() && is_ring(list); ++i) symmetric.push_back(list[i].range);
    }
    for (const Table& table : find_tables(code)) {
        const size_t length = symmetric_set(table).size();
        if (length == 0) continue;
        Edit edit = completion(code, table);
        if (edit.changes.empty()) {
            for (const Entry& entry : table)
                symmetric.insert(symmetric.end(), {entry.numbers[0].range, entry.numbers[1].range});
            continue;
        }
        edits.push_back(edit);
        // The table's length may be written elsewhere too.
        for (int i = 0; i < code.tokens.size() && length != table.size(); ++i) {
            if (code.tokens[i].is(std::to_string(table.size())))
                edit.changes.push_back(replacement(code, {i, i + 1}, std::to_string(length)));
        }
        edit.cost = 1;
        edits.push_back(edit);
    }
    return symmetric;
}

}  // namespace coach
