// Finds the functions and methods in C or C++ source. Whether they compile is left to the compiler.
#pragma once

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

struct Scan {
    std::vector<Function> functions;
    std::vector<std::string> local_headers;
    bool is_balanced = true;
};

Scan scan(std::string_view code);

}  // namespace judge::native
