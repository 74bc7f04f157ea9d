// How a verdict reads, to people and to scripts.
#pragma once

#include "tools/coach/mistakes/diagnose.h"
#include "tools/knight/output/judged.h"

namespace knight {

// A verdict with what further runs have shown.
struct Findings {
    coach::Diagnosis diagnosis = {};
    Strings prints_by_case = {};   // for --case, of each that ran
    Strings answers_by_case = {};  // of each that passed
    bool is_watched = false;       // so the line is looked for at once
    std::string slowness = {};     // a sentence, when it is far slower than the model
};

// The mark, the label and the verdict, without a newline.
std::string headline(const Judged& judged);

// The failing input as the solution got it: a call, or a program's line.
std::string failing_call(const Judged& judged);
std::string answer_given(const Judged& judged);

// A crash's cause and line, or the compiler's words.
std::string cause_and_place(const Judged& judged);
std::string likely_mistake(const coach::Diagnosis& diagnosis);

// How the file was read, wherever that is not the site's way.
std::string reading_notes(const Judged& judged);

// `knight SUBCOMMAND FILE`, with the options that make it read the file in the same way.
std::string command_for(std::string_view subcommand, const Judged& judged, const JudgeOptions& options);

// For a file that is still the starter.
std::string pointer_to_hint(const Judged& judged, const JudgeOptions& options);

// As command_for, and with the cases that show this failure.
std::string command_on_failure(std::string_view subcommand, const Judged& judged,
                               const JudgeOptions& options);

std::string for_people(const Judged& judged, const Findings& findings, const JudgeOptions& options);
std::string for_scripts(const Judged& judged, const std::string& mistake);

// Made of the lines of for_scripts().
std::string summary_table(const Strings& lines, const std::vector<Unjudged>& unjudged);

}  // namespace knight
