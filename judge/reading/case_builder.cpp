#include "judge/reading/case_builder.h"

#include <algorithm>
#include <climits>

#include "judge/reading/answers.h"
#include "judge/text.h"

namespace judge {

CaseBuilder::CaseBuilder(const Problem& problem, Cases& cases)
    : problem_(problem),
      cases_(cases),
      size_before_(cases.size()),
      input_(problem.arity()),
      given_(problem.arity()) {
    if (problem.corpus_is_complete) legal_ = load_corpus(problem);
}

void CaseBuilder::set(size_t parameter, std::string_view field) {
    const std::string& name = problem_.parameters[parameter].name;
    const double value = parse_number(field).value_or(NAN);
    if (value != std::trunc(value)) fail("{} must be a whole number, not {}", name, excerpt(field));
    if (std::abs(value) > INT_MAX) fail("{} = {} is out of range", name, excerpt(field));
    if (given_[parameter]) require_no_open_case();
    input_[parameter] = static_cast<int>(value);
    given_[parameter] = true;
    if (++given_count_ == problem_.arity()) add_case();
}

void CaseBuilder::set_expected(std::string_view field, bool replace) {
    require_no_open_case();
    const double value = parse_number(field).value_or(NAN);
    if (!std::isfinite(value)) fail("the expected value {} is not a finite number", excerpt(field));
    if (!has_added() || !(replace || std::isnan(cases_.expected.back())))
        fail("this expected value has no input before it");
    cases_.expected.back() = value;
}

size_t CaseBuilder::first_missing() const {
    return std::find(given_.begin(), given_.end(), false) - given_.begin();
}

void CaseBuilder::require_no_open_case() const {
    if (given_count_ == 0) return;
    fail("a case ends without its {}; a case is {}", problem_.parameters[first_missing()].name,
         problem_.parameter_names());
}

void CaseBuilder::add_case() {
    const std::string complaint = problem_.range_complaint(input_);
    if (!complaint.empty()) throw Error(complaint);
    if (legal_) {
        const size_t rank = legal_->rank(input_);
        if (rank == legal_->size() ||
            !std::equal(input_.begin(), input_.end(), legal_->input(rank).begin())) {
            fail("{} is out of range: the statement of {} rules it out", join(input_, ","), problem_.id);
        }
    }
    cases_.add(input_);
    std::fill(given_.begin(), given_.end(), false);
    given_count_ = 0;
}

}  // namespace judge
