#include "judge/run/run.h"

#include <unistd.h>

#include <bit>
#include <cstring>

namespace judge {
namespace {

constexpr int kMaxExitingTicks = 200;
constexpr double kLoadSeconds = 3;                 // for the runtime and the file's top-level code
constexpr size_t kKeptPrints = size_t{128} << 10;  // at each end; a crash report must fit

struct Record {
    enum Kind : int64_t { kDouble, kInteger, kText } kind;
    int64_t value;  // of a text, where it ends in descriptor 5
    double seconds;
    int64_t child_bytes;  // the peak memory of a process that was forked for this case
};

class Worker {
public:
    Worker(const Solution& solution, const Cases& cases, const Listener& listener)
        : solution_(solution), cases_(cases), listener_(listener) {}

    WorkerEnd finish() {
        Child child = start();
        Meter meter(0, end_.loaded ? 0 : kLoadSeconds);
        double cpu_while_loading = 0;
        for (int exiting_ticks = 0; !end_.fault;) {
            const size_t printed_before = end_.prints.size() + texts_.size();
            const bool ended = child.wait(Meter::kTickMilliseconds, end_.prints);
            while (record_reader_.read_more(records_) > 0) continue;
            while (text_reader_.read_more(texts_) > 0 && texts_.size() - text_start_ < 64 * kMiB) continue;
            const size_t printed = end_.prints.size() + texts_.size() - printed_before;
            if (end_.prints.size() > 2 * kKeptPrints && !solution_.show_prints)
                end_.prints.erase(kKeptPrints, end_.prints.size() - 2 * kKeptPrints);

            // An exiting process shows no memory use. Its peak comes a moment later, with its status.
            const size_t memory = child.peak_memory();
            if (memory == 0 && !ended && ++exiting_ticks < kMaxExitingTicks) continue;
            const bool progressed = read_listing() || (end_.loaded && records_.size() >= sizeof(Record));
            if (!end_.loaded) cpu_while_loading = child.cpu_seconds();
            end_.cpu_seconds = child.cpu_seconds() - cpu_while_loading;
            // Before the new answers are taken, since any of their cases may be the one that used too much.
            if ((end_.fault = solution_.limits.check_memory(memory))) break;
            if (end_.loaded) take_records();
            if (end_.fault || (end_.loaded && end_.answered == cases_.size())) break;
            if (!listener_.wants(end_.answered, end_.loaded && !progressed ? meter.cpu_seconds() : 0)) break;

            if (ended && child.succeeded() && end_.loaded && is_program()) {
                listener_.on_answer(end_.answered++, text_answer(texts_.size(), served_ ? meter.cpu_seconds()
                                                                                        : end_.cpu_seconds));
                break;
            }
            if (ended) end_.fault = read_run_fault(*solution_.program.language, end_.prints, child.ending());
            if (!ended && !progressed) end_.fault = meter.tick(child, printed, solution_.limits);
            if (progressed) meter = Meter(child.cpu_seconds(), 0);
        }
        if (end_.fault) end_.fault.output = texts_.substr(text_start_, kKeptPrints);
        std::string unread;
        end_.read_input = input_ && input_->read_more(unread) < line().size();
        return std::move(end_);
    }

private:
    bool is_program() const { return solution_.program.way.as_program; }
    std::string line() const { return join(cases_.input(0), " ") + "\n"; }

    Child start() {
        const int output = is_program() ? text_file_.number() : Child::kPrints;
        if (is_program() && !served_) {
            const Pipe pipe = Pipe::make();  // what is left in it shows whether the program read
            pipe.writer.write(line());
            input_.emplace(dup(pipe.reader.number()), "pipe");
            end_.loaded = true;
            return {solution_.program.command("program"),
                    scratch_.path(),
                    {input_->number(), output, Child::kPrints}};
        }
        Command command = solution_.program.command("run");
        for (const std::string& argument : solution_.arguments(cases_.size()))
            command.arguments.push_back(argument);
        return {command,
                scratch_.path(),
                {memory_file().number(), output, Child::kPrints,
                 memory_file(solution_.encode(cases_)).number(), record_file_.number(), text_file_.number()}};
    }

    // It ends in a line that holds only a full stop.
    bool read_listing() {
        const size_t stop = end_.loaded ? std::string::npos : ("\n" + records_).find("\n.\n");
        if (stop == std::string::npos) return false;
        end_.listing = records_.substr(0, stop);
        records_.erase(0, stop + 2);
        return end_.loaded = true;
    }

    void take_records() {
        const size_t arrived = records_.size() / sizeof(Record);
        if (end_.answered + arrived > cases_.size()) {
            end_.answered = std::max<size_t>(cases_.size(), 1) - 1;
            end_.fault = {Verdict::RE, "it gave more answers than there are cases"};
        }
        for (size_t i = 0; i < arrived && !end_.fault; ++i) {
            Record record{};
            std::memcpy(&record, &records_[i * sizeof record], sizeof record);
            if ((end_.fault = solution_.limits.check_memory(record.child_bytes))) return;
            const Number value =
                record.kind == Record::kInteger ? Number(record.value) : std::bit_cast<double>(record.value);
            listener_.on_answer(end_.answered++, record.kind == Record::kText
                                                     ? text_answer(record.value, record.seconds)
                                                     : Answer{value, record.seconds, ""});
        }
        records_.erase(0, arrived * sizeof(Record));
    }

    Answer text_answer(size_t end, double seconds) {
        const std::string whole = texts_.substr(text_start_, end - text_start_);
        text_start_ += whole.size();
        const std::string_view word = trim(whole);
        const Number value = parse_plain_number(word).value_or(NAN);
        const bool is_integer =
            word.find_first_not_of("-0123456789") == word.npos && std::abs(value) < 0x1p63L;
        return {is_integer || !solution_.problem->integer_answers ? value : NAN, seconds, whole};
    }

    const Solution& solution_;
    const Cases& cases_;
    const Listener& listener_;
    const bool served_ =
        solution_.task != "call" ||
        (cases_.size() > 1 && solution_.program.language->settings.get("serves_programs", false));
    const TempFolder scratch_;  // whatever files the solution writes land here
    const Descriptor record_file_ = memory_file();
    const Descriptor record_reader_ = reader_of(record_file_);
    const Descriptor text_file_ = memory_file();
    const Descriptor text_reader_ = reader_of(text_file_);
    std::optional<Descriptor> input_;
    std::string records_;
    std::string texts_;
    size_t text_start_ = 0;
    WorkerEnd end_;
};

}  // namespace

Strings Solution::arguments(size_t count) const {
    std::string types;
    for (size_t i = 0; i < problem->arity(); ++i)
        types += problem->parameters[order.empty() ? i : order[i]].type();
    return {task,
            problem->method,
            types,
            problem->integer_answers ? "int" : "double",
            std::to_string(offer),
            std::to_string(count),
            show_prints ? "1" : "0"};
}

std::string Solution::encode(const Cases& cases) const {
    Values values = cases.inputs;
    for (size_t i = 0; i < values.size() && !order.empty(); ++i)
        values[i] = cases.input(i / cases.arity)[order[i % cases.arity]];
    return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof values[0]};
}

WorkerEnd run_worker(const Solution& solution, const Cases& cases, const Listener& listener) {
    if (!solution.program.refusal) return Worker(solution, cases, listener).finish();
    WorkerEnd refused;
    refused.fault = read_compile_fault(*solution.program.language, *solution.program.refusal);
    return refused;
}

}  // namespace judge
