// A copy of the user's file that tells where it goes, and with which values.
#pragma once

#include "judge/judge.h"
#include "tools/coach/edits/edit.h"

namespace coach {

// What the traces are taken of.
struct Subject {
    const TestSuite& suite;
    const Source& source;
    const Solution& solution;
    const Code& code;

    // The problem's first example, with that parameter so far above its least. Empty if that is not legal.
    Cases example_with(size_t parameter, int64_t steps) const;
};

// Null for a language that cannot be traced, for a very long text, and where copies cannot be confined.
std::unique_ptr<const Code> traceable_code(const Source& source, const std::optional<Dialect>& dialect);

struct Site {
    Gap gap;
    Strings values = {};  // expressions
};

struct Event {
    size_t site;
    Strings values;
};

using Trace = std::vector<Event>;

// What a trace has shown.
struct Evidence {
    std::string sentence;
    std::vector<Span> places;

    explicit operator bool() const { return !places.empty(); }
};

Gap gap_before(const Code& code, const Statement& statement);

class TracedCopy {
public:
    TracedCopy(const Subject& subject, std::vector<Site> sites);

    // Of one small case. Nothing unless the copy gives that case's `expected` in time, which the caller sets
    // to the answer of the file itself.
    std::optional<Trace> run(const Cases& one) const;

private:
    Trace read(const std::string& prints) const;

    std::vector<Site> sites_;
    Solution solution_;
};

}  // namespace coach
