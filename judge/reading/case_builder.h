// Puts cases together from single values, which may come over several lines, and checks each.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "judge/cases.h"

namespace judge {

class CaseBuilder {
public:
    CaseBuilder(const Problem& problem, Cases& cases);

    // The value that completes an input adds its case.
    void set(size_t parameter, std::string_view field);

    // Of the case that was added last.
    void set_expected(std::string_view field, bool replace);

    size_t first_missing() const;
    bool has_added() const { return cases_.size() > size_before_; }
    void require_no_open_case() const;

private:
    void add_case();

    const Problem& problem_;
    Cases& cases_;
    size_t size_before_;
    std::optional<Cases> legal_;  // where the ranges alone do not tell
    std::vector<int> input_;
    std::vector<char> given_;
    size_t given_count_ = 0;
};

}  // namespace judge
