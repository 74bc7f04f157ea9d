// The user's text, or that text after some edits, with the candidates that can be made from it.
#pragma once

#include <deque>
#include <memory>

#include "tools/coach/edits/edit.h"
#include "tools/coach/search/repair.h"

namespace coach {

class Draft {
public:
    // `line_numbers` are those of the text's lines in the user's file, where they differ.
    Draft(const std::string& text, const Dialect& dialect, const Rules& rules, const Clues& clues,
          std::vector<int> line_numbers = {});
    Draft(const Draft& parent, const Edit& edit, const Clues& clues);

    // The next cheapest candidates, of about that weight, in groups that are built together.
    std::vector<std::vector<const Edit*>> take(double weight);
    double weight_of(const Edit& edit) const;
    bool is_abridged() const { return parent != nullptr ? parent->is_abridged() : !line_numbers_.empty(); }
    bool is_spent() const { return queue_.empty() && lone_builds_.empty(); }

    // Where the user's own text differs after this edit too: at most three lines.
    std::vector<Span> places_of(const Edit& edit) const;
    std::vector<Span> places_of(const std::vector<Range>& ranges) const;

    const Code code;
    const std::vector<Change> quiet;
    const Draft* const parent = nullptr;
    const Edit* const made_by = nullptr;  // one of the parent's
    const double cost = 0;                // of all the edits that led here

private:
    void fill_queues(const Clues& clues);
    size_t offset_in_original(size_t offset) const;

    const Rules& rules_;
    std::vector<int> line_numbers_;
    Edits edits_;
    std::deque<const Edit*> queue_;
    std::deque<const Edit*> lone_builds_;
};

}  // namespace coach
