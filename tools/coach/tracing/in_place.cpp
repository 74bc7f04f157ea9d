#include "tools/coach/tracing/in_place.h"

namespace coach {
namespace {

constexpr int64_t kTracedRounds = 2;

struct Access {
    std::string_view table;
    Range cell;
    Strings indices;
    bool writes;
};

std::optional<Access> access_at(const Code& code, int token) {
    const Variable* table = code.variable_at(token);
    if (table == nullptr || !table->carries_answer || table->origin == token) return std::nullopt;
    Access access{table->name, {token, token + 1}, {}, false};
    for (int& open = access.cell.last; code.tokens[open].is("["); open = code.tokens.after(open)) {
        const Range index{open + 1, code.tokens[open].partner};
        if (code.tokens.find(index, "++ -- :") < index.last) return std::nullopt;
        access.indices.push_back(text("({})", code.text_of(index)));
    }
    const bool is_cell = !access.indices.empty() && std::ssize(access.indices) == table->depth;
    return is_cell && code.can_use_at(access.cell, code.statement_at(token).range.first)
               ? std::optional(access)
               : std::nullopt;
}

// Of the cells in a plain statement: what it reads, then what it writes. To set a constant is no writing.
std::vector<Access> accesses_in(const Code& code, const Statement& statement) {
    std::vector<Access> accesses;
    if (!statement.bodies.empty() || code.outline.blocks[statement.block].role == Role::kTop) return accesses;
    const auto [first, last] = statement.range;
    const int assignment = code.assignment_in(statement);
    bool is_constant = true;
    for (int i = assignment + 1; i < last; ++i) is_constant &= code.tokens[i].kind != Kind::kWord;
    for (int i = assignment < last ? assignment + 1 : first; i < last; ++i) {
        if (const auto read = access_at(code, i)) accesses.push_back(*read);
    }
    if (auto target = access_at(code, first); target && target->cell.last == assignment && !is_constant) {
        target->writes = true;
        accesses.push_back(*target);
    }
    return accesses;
}

// Whether the text lets a value go from one cell to another of the same layer. If not, no build is spent.
bool may_feed(const Code& code, const Access& read, const Access& write) {
    const bool is_copy = code.tokens[write.cell.last].is("=") &&
                         code.variable_at(write.cell.last + 1) != nullptr &&
                         code.variable_at(write.cell.last + 1)->name != write.table &&
                         code.variable_at(write.cell.last + 1)->is_table;
    const bool is_layered = read.indices.size() > 2 && read.indices[0] != write.indices[0];
    return !read.writes && write.writes && read.table == write.table && !is_copy && !is_layered &&
           !code.tokens[code.statement_at(read.cell.first).range.first].is("return");
}

std::string cell_name(const Access& access, const Strings& indices) {
    return text("{}[{}]", access.table, join(indices, "]["));
}

// The sites of the accesses come first, then one for each loop.
Evidence feeding_within(const Code& code, const std::vector<Access>& accesses, const Trace& trace,
                        size_t loop) {
    std::map<std::string, const Access*> writers;  // of the cells that have changed in this round
    const Event* fresh = nullptr;                  // a read of one, since the last write
    bool has_begun = false;
    for (const Event& event : trace) {
        if (event.site == loop) {
            writers.clear();
            fresh = nullptr;
            has_begun = true;
        }
        if (event.site >= accesses.size() || !has_begun) continue;
        const Access& access = accesses[event.site];
        const std::string cell = cell_name(access, event.values);
        if (!access.writes) {
            if (fresh == nullptr && writers.contains(cell)) fresh = &event;
            continue;
        }
        if (const Event* read = std::exchange(fresh, nullptr); read != nullptr) {
            const Access& reader = accesses[read->site];
            const std::string source = cell_name(reader, read->values);
            if (reader.table == access.table && source != cell) {
                const Span written = code.span_of(writers.at(source)->cell);
                const Span taken = code.span_of(reader.cell);
                return {text("line {} changes {}. Line {} reads that new value in the same round, and then "
                             "{} is changed too.",
                             written.line, source, taken.line, cell),
                        {taken, written}};
            }
        }
        writers[cell] = &access;
    }
    return {};
}

}  // namespace

Evidence read_while_written(const Subject& subject, size_t rounds) {
    const Code& code = subject.code;
    std::vector<Access> accesses;
    std::vector<Site> sites;
    for (const Statement& statement : code.outline.statements) {
        for (const Access& access : accesses_in(code, statement)) {
            accesses.push_back(access);
            sites.push_back({gap_before(code, statement), access.indices});
        }
    }
    const auto feeds = [&](const Access& read) {
        return std::ranges::any_of(accesses,
                                   [&](const Access& write) { return may_feed(code, read, write); });
    };
    Cases one = subject.example_with(rounds, kTracedRounds);
    if (one.size() == 0 || std::ranges::none_of(accesses, feeds)) return {};
    for (const Block& block : code.outline.blocks) {
        if (block.role == Role::kLoop && !block.statements.empty()) sites.push_back({{&block, 0}});
    }
    const Outcome own = run(subject.solution, subject.suite.solved(one));
    if (own.fault.verdict != Verdict::WA) return {};
    one.expected = own.answers;
    const Trace trace = TracedCopy(subject, sites).run(one).value_or(Trace{});
    for (size_t loop = accesses.size(); loop < sites.size(); ++loop) {
        if (std::ranges::count(trace, loop, &Event::site) != one.input(0)[rounds]) continue;
        Evidence evidence = feeding_within(code, accesses, trace, loop);
        const Span head = code.span_of(code.outline.statements[sites[loop].gap.block->owner].range);
        evidence.sentence.insert(0, text("At {}, in one round of the loop on line {}, ",
                                         subject.suite.problem.in_words(one.input(0)), head.line));
        return evidence;
    }
    return {};
}

}  // namespace coach
