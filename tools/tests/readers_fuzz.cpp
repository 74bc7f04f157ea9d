// libFuzzer target: the readers of case files, answer files and C++ source end in a result or an Error.
#include <cstdlib>

#include "judge/languages/cpp/scan.h"
#include "judge/process/resources.h"
#include "judge/reading/answers.h"
#include "judge/reading/case_reader.h"
#include "judge/text.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    using namespace judge;
    static const Problem problem = load_problem("../testdata/knight-probability");
    const MemoryFile file(std::as_bytes(std::span(data, size)));
    const std::string path = text("/proc/self/fd/{}", file.number());
    native::scan(std::string(data, data + size));
    try {
        for (AnswerReader answers(path); answers.next();) continue;
    } catch (const Error&) {
    }
    Cases cases(problem.arity());
    try {
        read_case_file(problem, path, cases);
    } catch (const Error&) {
    }
    for (size_t i = 0; i < cases.size(); ++i) {
        if (!problem.range_complaint(cases.input(i)).empty() || std::isinf(cases.expected[i])) std::abort();
    }
    return 0;
}
