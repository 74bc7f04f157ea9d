// The driver's side of the protocol in docs/development/languages.md.
#ifndef JUDGE_PROTOCOL_H
#define JUDGE_PROTOCOL_H

#include <stddef.h>
#include <stdint.h>

enum { kInputs = 3, kRecords = 4, kTexts = 5 };
enum { kTask = 1, kMethod, kTypes, kReturns, kOffer, kCount, kShowPrints, kArguments };
enum { kDouble, kInteger, kText, kCrashed, kGaveUp };
enum { kUnload = -1 };
enum { kUnloadedStatus = 93 };  // of a variant's process; 0 may be the solution's own exit

struct record {
    int64_t kind;
    union {
        double real;
        int64_t whole;
    };
    double seconds;
    int64_t child_bytes;
};

// Under the task `call`, only the offer and the input are set.
struct request {
    long long variant;
    long long offer;
    long long load_microseconds;
    long long microseconds;
    long long* input;
};

extern const int judge_is_program;  // from program.c or driver.c, whichever is linked
extern int judge_is_trying;
extern size_t judge_arity;
extern struct request judge_request;

void judge_read_arguments(char** argv);
// Fills judge_request, or says that there is none left.
int judge_next_request(void);
// SIGPROF ends the process after that much CPU time. 0 is no limit.
void judge_limit_time(long long microseconds);
void judge_send(const void* bytes, size_t size);
int64_t judge_end_of_texts(void);

#endif
