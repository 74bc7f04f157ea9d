// libFuzzer target: the readers of case files and answer files end in a result or an Error.
#include <cstdlib>

#include "judge/cases/cases.h"
#include "judge/system/process.h"
#include "judge/system/text.h"
#include "tools/knight/inputs/answers.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    using namespace judge;
    static const Problem problem = load_problem("../testdata/knight-probability");
    const Descriptor file = memory_file({reinterpret_cast<const char*>(data), size});
    const std::string path = text("/proc/self/fd/{}", file.number());
    try {
        for (knight::AnswerReader answers(path); answers.next();) continue;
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
