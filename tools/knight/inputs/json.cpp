#include "tools/knight/inputs/json.h"

// Not rapidjson/document.h: in its last release, that does not compile with g++ 14 or later.
#include <rapidjson/error/en.h>
#include <rapidjson/reader.h>

#include "judge/system/text.h"

namespace knight {
namespace {

constexpr size_t kMaxDepth = 1000;  // a value is destroyed by recursion

struct TreeBuilder : rapidjson::BaseReaderHandler<rapidjson::UTF8<>, TreeBuilder> {
    bool Key(const char* start, size_t length, bool /*copy*/) {
        key = {start, length};
        return true;
    }

    bool String(const char* start, size_t length, bool /*copy*/) {
        open.back().items.push_back({key, std::string_view(start, length)});
        return true;
    }

    bool StartObject() { return start({key}); }
    bool StartArray() { return start({key, {}, true}); }
    bool EndObject(size_t /*members*/) { return end(); }
    bool EndArray(size_t /*items*/) { return end(); }

    bool start(Json value) {
        open.push_back(std::move(value));
        return open.size() < kMaxDepth;
    }

    bool end() {
        open[open.size() - 2].items.push_back(std::move(open.back()));
        open.pop_back();
        return true;
    }

    std::string_view key;
    std::vector<Json> open{1};  // the first holds the root
};

}  // namespace

const Json& Json::operator[](std::string_view name) const {
    static const Json none;
    const auto found = std::ranges::find(items, name, &Json::key);
    return is_array || found == items.end() ? none : *found;
}

std::optional<JsonError> parse_in_place(std::string& bytes, Json& root) {
    constexpr unsigned kFlags = rapidjson::kParseInsituFlag | rapidjson::kParseNanAndInfFlag;
    rapidjson::InsituStringStream stream(bytes.data());
    TreeBuilder tree;
    const rapidjson::ParseResult result = rapidjson::Reader().Parse<kFlags>(stream, tree);
    if (tree.open.size() >= kMaxDepth) return JsonError{result.Offset(), "It is nested too deeply."};
    if (result.IsError()) return JsonError{result.Offset(), rapidjson::GetParseError_En(result.Code())};
    if (!tree.open[0].items.empty()) root = std::move(tree.open[0].items[0]);
    return std::nullopt;
}

std::string json_string(std::string_view content) {
    std::string json = "\"";
    for (const unsigned char c : content) {
        const size_t escape = std::string_view("\"\\\n\r\t").find(c);
        if (escape != std::string_view::npos) {
            json += {'\\', "\"\\nrt"[escape]};
        } else {
            json += c < ' ' ? judge::text("\\u{:04x}", c) : std::string(1, c);
        }
    }
    return json + '"';
}

}  // namespace knight
