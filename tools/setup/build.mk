# The compile and link rules. The Makefile runs them in parallel once the packages are there.

OBJECTS := build/objects$(VARIANT)
FLAGS := -std=c++20 -I. -isystem $(OBJECTS)/mended -Wall -Wextra -pthread -DKNIGHT_VERSION='"$(VERSION)"' -DVARIANT='"$(VARIANT)"'
LIBRARIES := -lcmark -lminizip -lz -lseccomp

ifeq ($(VARIANT),-sanitized)
FLAGS += -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS
else ifeq ($(VARIANT),-fuzz)
FLAGS += -g1 -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS
endif

sources = $(filter-out %_test.cpp,$(wildcard $(1)))
objects_of = $(patsubst %.cpp,$(OBJECTS)/%.o,$(1))
units = $(patsubst %,$(OBJECTS)/%.unit.o,$(1))

# Users wait for the first build. So each part is compiled as one unit, which takes half the time, and only the
# code that runs once a case or a line is optimised. Names must therefore differ between the files of a unit.
judge_hot := $(call sources,judge/cases/*.cpp) $(addprefix judge/,system/text.cpp system/files.cpp catalog/problem.cpp run/run.cpp run/worker.cpp run/protocol.cpp run/variant_runner.cpp)
judge_cold := $(filter-out $(judge_hot),$(call sources,judge/*.cpp judge/*/*.cpp))
coach_edits := $(call sources,tools/coach/syntax/*.cpp tools/coach/edits/*.cpp)
coach_runs := $(call sources,tools/coach/tracing/*.cpp tools/coach/mistakes/*.cpp tools/coach/search/*.cpp)
knight_hot := $(addprefix tools/knight/,inputs/answers.cpp commands/diff.cpp explain/walk.cpp)
knight_commands := $(filter-out $(knight_hot),$(call sources,tools/knight/commands/*.cpp tools/knight/inputs/command_line.cpp))
knight_parts := $(filter-out $(knight_hot) $(knight_commands),$(call sources,tools/knight/*/*.cpp))
tests_hot := $(addprefix tools/tests/,solutions_test.cpp walks_test.cpp)
tests_of_commands := $(filter-out $(tests_hot),$(wildcard tools/tests/*_test.cpp))
tests_of_parts := $(sort $(shell find judge tools/coach tools/knight -name '*_test.cpp')) tools/tests/support.cpp
HOT := judge_hot knight_hot tests_hot tools/sampling/main tools/bench/solutions

# The linker keeps the first copy of an inline function, so the optimised ones lead.
JUDGE := $(call units,judge_hot judge_cold)
COACH := $(call units,coach_edits coach_runs)
COMMANDS := $(call units,knight_commands knight_parts knight_hot) $(COACH)
MAIN := $(call objects_of,tools/knight/main.cpp)
TESTS := $(call units,tests_of_parts tests_of_commands tests_hot)
export NODE_MODULES ?= /usr/share/nodejs
PARSERS := $(addprefix build/node_modules/,acorn.js acorn-loose.js)
PROBLEMS := $(patsubst testdata/%/problem.toml,%,$(wildcard testdata/*/problem.toml))

# Says once for each part that it is being built.
announce = $(if $(said_$(1)),,$(eval said_$(1) := yes)$(info Building $(name_$(1))))
name_judge := the judge
name_coach := the coach
name_knight := the command
name_references := the reference solutions
name_tests := the tests

.DELETE_ON_ERROR:
.SECONDEXPANSION:
.PHONY: kit
kit: $(PROBLEMS:%=build/references/%.built)

# The slowest units come first, so that no core idles at the end.
build/knight$(VARIANT): $(JUDGE) $(COMMANDS) $(MAIN) | $(OBJECTS)/linking $(PARSERS)
	$(KIT_CXX) $(FLAGS) $$(cat $(OBJECTS)/linking) $^ $(LIBRARIES) -o $@

# A static program starts in a third of the time, and `make package` then runs on any Linux. A trial decides,
# since a library may have no static form, and some static runtimes cannot start a thread.
$(OBJECTS)/linking: tools/setup/build.mk
	mkdir -p $(@D) && printf '#include <thread>\nint main() { std::thread([] {}).join(); }' >$@.cpp
	if ($(KIT_CXX) $(FLAGS) -static $@.cpp $(LIBRARIES) -o $@.trial && $@.trial && :) 2>/dev/null; then echo -static -s; fi >$@

# dtl 1.20 has a const method that assigns, which g++ 14 and later refuse even when it is never called.
$(COACH): | $(OBJECTS)/mended
$(OBJECTS)/mended:
	rm -rf $@.partial && mkdir -p $@.partial
	cp -R "$$(echo '#include <dtl/dtl.hpp>' | $(KIT_CXX) -x c++ -M - | grep -m1 -o '[^ ]*/dtl/')" $@.partial/dtl
	sed -i 's/enableTrivial () const/enableTrivial ()/' $@.partial/dtl/Diff.hpp && mv $@.partial $@

# The JavaScript driver's. With a copy, an installation needs no such package.
build/node_modules/%.js:
	mkdir -p $(@D) && cp "$$NODE_MODULES/$*/dist/$*.js" $@
	cat "$$NODE_MODULES/$*/LICENSE" /usr/share/doc/node-acorn/copyright >$(@:.js=.licence) 2>/dev/null || true

build/references/%.built: testdata/%/problem.toml $$(wildcard solutions/%/*.cpp) \
        $(wildcard judge/languages/cpp/*.*) build/knight
	$(call announce,references)
	rm -rf build/references/$*-*
	env CXX='$(KIT_CXX)' build/knight prebuild --problem $*
	touch $@

build/sampling-check: $(call objects_of,tools/sampling/main.cpp) $(JUDGE)
	$(KIT_CXX) $(FLAGS) $^ $(LIBRARIES) -o $@

build/tests$(VARIANT): $(TESTS) $(JUDGE) $(COMMANDS)
	$(KIT_CXX) $(FLAGS) $^ $(LIBRARIES) -lrapidcheck -lgmock -lgtest -lgtest_main -o $@

build/mutant-edits: $(call objects_of,tools/mutants/edits.cpp) $(COACH) $(JUDGE)
	$(KIT_CXX) $(FLAGS) $^ $(LIBRARIES) -o $@

build/bench-solutions: $(call objects_of,tools/bench/solutions.cpp)
	$(KIT_CXX) $(FLAGS) $^ -lbenchmark -o $@

build/fuzz-readers: $(call objects_of,tools/tests/readers_fuzz.cpp tools/knight/inputs/answers.cpp) $(JUDGE)
	$(KIT_CXX) $(FLAGS) -fsanitize=fuzzer $^ $(LIBRARIES) -o $@

$(MAIN): Makefile

COMPILE = mkdir -p $(@D) && $(KIT_CXX) $(FLAGS) $(if $(filter $*,$(HOT)),-O2,-O0) -pipe -MMD -MP -c -o $@

$(OBJECTS)/%.unit.o: $$($$*) tools/setup/build.mk
	$(call announce,$(firstword $(subst _, ,$*)))
	mkdir -p $(@D) && printf '#include "%s"\n' $($*) >$(@:.o=.cpp)
	$(COMPILE) $(@:.o=.cpp)

$(OBJECTS)/%.o: %.cpp tools/setup/build.mk
	$(COMPILE) $<

-include $(shell find $(OBJECTS) -name '*.d' 2>/dev/null)
