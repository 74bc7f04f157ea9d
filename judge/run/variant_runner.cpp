#include "judge/run/variant_runner.h"

#include <cstring>

namespace judge {

constexpr int64_t kUnload = -1;
constexpr double kLoadFactor = 10;     // a file's top level may fill tables for every input
constexpr double kSpareSeconds = 0.2;  // a driver keeps its own time, and this catches what gets past it
constexpr double kIdleSeconds = 0.5;
constexpr size_t kLongestAnswer = 4096;
constexpr size_t kMostOutput = 32 * kMiB;  // of all variants together, since it stays in memory

struct VariantRunner::Driver {
    explicit Driver(const Solution& solution)
        : child(solution.command("run", "try", 0), folder.path(),
                {memory_file().number(), (solution.program.built_as.as_program ? texts : nowhere).number(),
                 nowhere.number(), requests.reader.number(), records.writer.number(), texts.number()}) {
        if (const Fault fault = receive(std::strlen(".\n"), {kLoadSeconds, kLoadSeconds, SIZE_MAX}))
            fail("the driver of {} cannot run variants: {}", solution.program.language->name, fault.cause);
    }

    // Waits until `received` has that many bytes.
    Fault receive(size_t bytes, const Limits& limits) {
        std::optional<Meter> meter;  // most answers come before its first tick
        for (received.clear(); received.size() < bytes;) {
            stop_if_called_off();
            if (records.reader.read_within(Meter::kTickMilliseconds, bytes - received.size(), received))
                continue;
            std::string no_prints;
            if (child.wait(0, no_prints)) return {Verdict::RE, child.ending()};
            if (!meter) meter = Meter{child.cpu_seconds(), 0};
            if (Fault fault = limits.check_memory(child.peak_memory())) return fault;
            if (Fault fault = meter->tick(child, 0, limits)) return fault;
        }
        return {};
    }

    std::string take_text() {
        std::string all;
        while (text_reader.read_more(all) > 0) continue;
        output_bytes += all.size();
        return all.substr(0, kLongestAnswer);
    }

    const TempFolder folder;
    const Pipe requests = make_pipe();
    const Pipe records = make_pipe();
    const Descriptor texts = memory_file();
    const Descriptor text_reader = reader_of(texts);
    const Descriptor nowhere = open_file("/dev/null");
    Child child;
    std::string received;
    size_t output_bytes = 0;
};

VariantRunner::VariantRunner(const Solution& solution) : solution_(solution) {}

VariantRunner::~VariantRunner() = default;

void VariantRunner::select(size_t variant) {
    variant_ = variant;
    must_unload_ = true;
}

std::optional<Answer> VariantRunner::answer(Input input, double seconds) {
    if (!driver_ || driver_->output_bytes > kMostOutput) driver_ = std::make_unique<Driver>(solution_);
    const auto microseconds = [](double time) { return static_cast<int64_t>(time * 1e6); };
    Values request{static_cast<int64_t>(variant_), static_cast<int64_t>(solution_.offer),
                   microseconds(kLoadFactor * seconds), microseconds(seconds)};
    for (size_t i = 0; i < input.size(); ++i) request.push_back(input[solution_.parameter_at(i)]);
    if (std::exchange(must_unload_, false)) request.insert(request.begin(), request.size(), kUnload);
    driver_->requests.writer.write(
        {reinterpret_cast<const char*>(request.data()), request.size() * sizeof request[0]});

    const Limits limits{kSpareSeconds + (kLoadFactor + 1) * seconds, kIdleSeconds,
                        solution_.limits.memory_bytes};
    const Fault fault = driver_->receive(sizeof(Record), limits);
    Record record{fault.verdict == Verdict::RE ? Record::kCrashed : Record::kGaveUp, 0, 0, 0};
    if (!fault) std::memcpy(&record, driver_->received.data(), sizeof record);
    if (fault && driver_->child.succeeded()) record.kind = Record::kText;  // a program may end with its case
    const bool has_text = record.kind == Record::kText || solution_.program.built_as.as_program;
    const std::string written = has_text ? driver_->take_text() : "";
    if (fault) driver_.reset();

    if (record.kind == Record::kGaveUp) return std::nullopt;
    if (record.kind == Record::kCrashed) return Answer{NAN, 0};
    if (record.kind == Record::kText) return text_answer(*solution_.problem, written, record.seconds);
    return number_answer(record);
}

}  // namespace judge
