#include "tools/coach/search/probes.h"

#include <numeric>
#include <set>

namespace coach {
namespace {

constexpr size_t kSmallCases = 20;
constexpr size_t kMisses = 4;
constexpr double kLeastSeconds = 0.006;
constexpr double kRounding = 1e-9;  // of a huge answer
constexpr size_t kShortHistory = 60;
constexpr size_t kNeighbours = 4;

// A guess at the work of a case. A parameter that is bounded by another only picks a place.
double size_of(const Problem& problem, Input input) {
    double size = 1;
    for (size_t i = 0; i < input.size(); ++i) {
        const double value = std::abs(static_cast<double>(input[i])) + 1;
        if (!problem.parameters[i].below) size *= value;
    }
    return size;
}

// Equal values hide a mix-up of two parameters.
size_t variety_of(Input input) { return std::set(input.begin(), input.end()).size(); }

Probe small_probe(const TestSuite& suite, const Report& rejected) {
    const Cases& corpus = suite.corpus;
    std::vector<std::tuple<double, int, size_t>> order;
    for (size_t i = 0; i < corpus.size(); ++i)
        order.emplace_back(size_of(suite.problem, corpus.input(i)),
                           -static_cast<int>(variety_of(corpus.input(i))), i);
    std::sort(order.begin(), order.end());

    Probe probe{Cases(corpus.arity), suite.problem.tolerance, kLeastSeconds, kMisses};
    const Values failing = rejected.history.size() > 0 ? rejected.failing().values(0) : Values{};
    std::map<Number, double> last_size;  // of a case with that answer
    for (const auto& [size, variety, index] : order) {
        // An answer comes again on a much larger input, where it has another reason.
        const bool is_new =
            !last_size.contains(corpus.expected[index]) ||
            (size >= 4 * last_size[corpus.expected[index]] && probe.cases.size() < kSmallCases / 2);
        if (probe.cases.size() >= kSmallCases) break;
        if (!is_new && (corpus.values(index) != failing || rejected.fault.verdict == Verdict::TLE)) continue;
        probe.cases.add(corpus.input(index), corpus.expected[index]);
        last_size[corpus.expected[index]] = size;
    }
    probe.simplest = probe.cases.values(0);
    return probe;
}

}  // namespace

Probes::Probes(const TestSuite& suite, const Report& rejected)
    : corpus(suite.corpus),
      small(small_probe(suite, rejected)),
      failed{Cases(suite.problem.arity()), small.tolerance, 0, 1, small.simplest},
      slow(failed) {}

void Probes::add_failure(const Report& report) {
    // The largest case would keep every candidate for long. The one that was running is slow enough.
    const Cases history = report.failed_in == Pass::kLargest ? corpus.pick({report.passed}) : report.history;
    if (history.size() == 0) return;
    const Input failing = history.input(history.size() - 1);
    const bool is_slow = report.fault.is_over_a_limit();
    std::vector<size_t> chosen{history.size() - 1};
    for (size_t i = history.size() - 1; i-- > 0 && !is_slow;) {
        const int differences = std::inner_product(failing.begin(), failing.end(), history.input(i).begin(),
                                                   0, std::plus(), std::not_equal_to());
        if (history.size() <= kShortHistory || (differences <= 1 && chosen.size() <= kNeighbours))
            chosen.insert(chosen.begin(), i);
    }
    Probe& probe = is_slow ? slow : failed;
    for (const size_t i : chosen) probe.cases.add(history.input(i), history.expected[i]);
    // What is exponential on the first case that shows it takes a right solution no time.
    const double limit = report.chosen.solution.limits.cpu_seconds;
    probe.seconds = is_slow ? 3 * small.seconds + limit / 400 : limit / 2;
}

size_t Reply::fingerprint() const {
    size_t hash = answers.size();
    for (const Number answer : answers)
        hash = hash * 31 + (std::isnan(answer) ? 1 : std::hash<double>{}(static_cast<double>(answer)));
    return hash;
}

double Probe::seconds_for(size_t index) const {
    return seconds * (1 + static_cast<double>(index) / 4);  // later cases are larger
}

bool Probe::wants_more_of(const Reply& reply) const {
    const size_t crashes = std::ranges::count_if(reply.answers, [](Number one) { return std::isnan(one); });
    const size_t missed = reply.answers.size() - count_right(reply) + crashes;
    return reply.answers.size() < cases.size() && missed < misses;
}

size_t Probe::count_right(const Reply& reply) const {
    size_t right = 0;
    for (size_t i = 0; i < std::min(reply.answers.size(), cases.size()); ++i)
        right += accepts(cases.expected[i], reply.answers[i], tolerance) ? 1 : 0;
    return right;
}

Values Probe::first_miss(const Reply& reply) const {
    size_t at = 0;
    while (at < reply.answers.size() && accepts(cases.expected[at], reply.answers[at], tolerance)) ++at;
    return at < reply.answers.size() ? cases.values(at) : Values{};
}

std::optional<size_t> Probe::first_difference(const Reply& reply, const std::vector<Number>& judges,
                                              bool garbage_varies) const {
    // A later case may pass the short limit, but with no answer at all there is nothing to go by.
    const std::vector<Number> answers =
        reply.was_run && reply.answers.empty() ? std::vector<Number>{NAN} : reply.answers;
    for (size_t i = 0; i < std::min(answers.size(), judges.size()); ++i) {
        const Number seen = judges[i];
        const bool counts =
            garbage_varies ? accepts(cases.expected[i], judges[i], tolerance) : std::isfinite(seen);
        if (counts && !accepts(seen, answers[i], tolerance + kRounding * std::abs(static_cast<double>(seen))))
            return i;
    }
    return std::nullopt;
}

double Probe::merit(const Reply& reply) const {
    double total = 0;
    double last_ratio = NAN;
    for (size_t i = 0; i < std::min(reply.answers.size(), cases.size()); ++i) {
        const auto ratio = static_cast<double>(reply.answers[i] / cases.expected[i]);
        if (accepts(cases.expected[i], reply.answers[i], tolerance)) {
            total += 1;
        } else if (std::isfinite(ratio) && ratio > 0) {
            total +=
                0.1 + 0.2 * std::min(ratio, 1 / ratio) + (std::abs(ratio / last_ratio - 1) < 1e-9 ? 0.6 : 0);
            last_ratio = ratio;
        } else if (std::isfinite(reply.answers[i])) {
            total += 0.05;
        }
    }
    return total;
}

}  // namespace coach
