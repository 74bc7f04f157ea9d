// One process that answers cases. docs/development/languages.md has the protocol.
#include <cstring>

#include "judge/run/protocol.h"

namespace judge {

constexpr int kMaxExitingTicks = 200;
constexpr size_t kKeptPrints = size_t{128} << 10;  // at each end; a crash report must fit

// A file that the driver writes to, and what has come through it.
struct Channel {
    const Descriptor file = memory_file();
    const Descriptor reader = reader_of(file);
    std::string received;
    size_t taken = 0;

    std::string take(size_t end) {
        const size_t start = std::exchange(taken, std::clamp(end, taken, received.size()));
        return received.substr(start, taken - start);
    }
};

struct Worker {
    const Solution& solution;
    const Cases& cases;
    const Listener& listener;
    const fs::path& folder;             // whatever files the solution writes land here
    const Descriptor* input = nullptr;  // of a plain start
    const bool is_program = solution.program.built_as.as_program;
    Channel records = {};
    Channel texts = {};
    WorkerEnd end = {};

    Child start() {
        const int output = is_program ? texts.file.number() : Child::kPrints;
        if ((end.loaded = input != nullptr))
            return {solution.program.command("program"), folder, {input->number(), output, Child::kPrints}};
        return {solution.command("run", "call", cases.size()),
                folder,
                {memory_file().number(), output, Child::kPrints, memory_file(solution.encode(cases)).number(),
                 records.file.number(), texts.file.number()}};
    }

    WorkerEnd finish() {
        if (const auto& refusal = solution.program.refusal)
            return {read_compile_fault(*solution.program.language, *refusal)};
        Child child = start();
        Meter meter{0, end.loaded ? 0 : kLoadSeconds};
        double cpu_while_loading = 0;
        for (int exiting_ticks = 0; !end.fault;) {
            const size_t before = end.prints.size();
            const bool ended = child.wait(Meter::kTickMilliseconds, end.prints);
            while (records.reader.read_more(records.received) > 0) continue;
            const size_t printed = end.prints.size() - before + texts.reader.read_more(texts.received);
            if (end.prints.size() > 2 * kKeptPrints && !solution.show_prints)
                end.prints.erase(kKeptPrints, end.prints.size() - 2 * kKeptPrints);

            // An exiting process shows no memory use. Its peak comes a moment later, with its status.
            const size_t memory = child.peak_memory();
            if (memory == 0 && !ended && ++exiting_ticks < kMaxExitingTicks) continue;
            if (end.answered > 0) end.peak_bytes = std::max(end.peak_bytes, memory);
            // Before the new answers are taken, since any of their cases may be the one that used too much.
            const bool has_loaded = read_listing();
            if ((end.fault = solution.limits.check_memory(memory))) break;
            const bool progressed = (end.loaded && take_records()) || has_loaded;
            if (!end.loaded) cpu_while_loading = child.cpu_seconds();
            end.cpu_seconds = child.cpu_seconds() - cpu_while_loading;
            if (end.fault || (end.loaded && end.answered == cases.size())) break;
            if (!listener.wants(end.answered, end.loaded && !progressed ? meter.cpu : 0)) break;

            if (ended && child.succeeded() && end.loaded && is_program) {
                take_last_output();
                break;
            }
            if (ended) end.fault = read_run_fault(*solution.program.language, end.prints, child.ending());
            if (!ended && !progressed) end.fault = meter.tick(child, printed, solution.limits);
            if (progressed) meter = {child.cpu_seconds(), 0};
        }
        if (end.fault) end.fault.output = texts.take(texts.taken + kKeptPrints);
        end.read_input = input != nullptr && was_read(*input);
        return std::move(end);
    }

    // A thread may crash and the program still end well. That is its fault only if no answer came.
    void take_last_output() {
        const Answer answer =
            text_answer(*solution.problem, texts.take(SIZE_MAX), input ? end.cpu_seconds : 0);
        end.output = answer.text.value_or("");
        std::string own_prints = end.prints;
        const Fault crash = read_run_fault(*solution.program.language, own_prints, "");
        if (crash.line > 0) end.prints = own_prints;
        if (crash.line > 0 && trim(end.output).empty()) end.fault = crash;
        if (!end.fault) listener.on_answer(end.answered++, answer);
    }

    // It ends in a line that holds only a full stop.
    bool read_listing() {
        const size_t stop = end.loaded ? std::string::npos : ("\n" + records.received).find("\n.\n");
        if (stop == std::string::npos) return false;
        end.listing = records.take(stop + 2).substr(0, stop);
        return end.loaded = true;
    }

    bool take_records() {
        const size_t arrived = (records.received.size() - records.taken) / sizeof(Record);
        if (end.answered + arrived > cases.size()) {
            end.answered = std::max<size_t>(cases.size(), 1) - 1;
            end.fault = {Verdict::RE, "it gave more answers than there are cases"};
        }
        for (size_t i = 0; i < arrived && !end.fault; ++i, records.taken += sizeof(Record)) {
            Record record{};
            std::memcpy(&record, &records.received[records.taken], sizeof record);
            const Answer answer =
                record.kind == Record::kText
                    ? text_answer(*solution.problem, texts.take(record.value), record.seconds)
                    : number_answer(record);
            if (!(end.fault = solution.limits.check_memory(record.child_bytes)))
                listener.on_answer(end.answered++, answer);
        }
        return arrived > 0;
    }
};

WorkerEnd run_worker(const Solution& solution, const Cases& cases, const Listener& listener) {
    const TempFolder scratch;
    if (!solution.program.built_as.as_program || cases.size() != 1)
        return Worker{solution, cases, listener, scratch.path()}.finish();
    const Descriptor input = memory_file(line_of(cases.inputs));
    return Worker{solution, cases, listener, scratch.path(), &input}.finish();
}

WorkerEnd start_plainly(const Solution& program, const std::string& input, const fs::path& folder) {
    Cases one(0);
    one.add({});
    const Descriptor file = memory_file(input);
    return Worker{program, one, {}, folder, &file}.finish();
}

}  // namespace judge
