// Finds the classes, functions and methods in C or C++ source. Whether they compile is left to the compiler.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace judge::native {

struct Function {
    std::string_view name;  // views the source
    std::string scope;      // "outer::Class", or empty
    bool is_method = false;
    bool is_static = false;
    bool is_public = true;
    size_t required = 0;  // parameters without a default
    size_t parameters = 0;
};

using Functions = std::vector<Function>;

struct Class {
    std::set<std::string> built_on;  // its bases and theirs, or what it is another name for
    bool is_alias = false;
    bool is_template = false;
    bool is_abstract = false;
    std::optional<bool> needs_arguments;  // in every constructor, if it declares any
};

struct Scan {
    Functions functions;
    std::map<std::string, Class> classes;
    std::vector<std::string> local_headers;
    std::optional<size_t> untyped_main;  // where `main(` stands without a return type
    bool is_balanced = true;
};

Scan scan(std::string_view code);

}  // namespace judge::native
