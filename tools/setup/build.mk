# The compile and link rules. The Makefile runs them in parallel once the packages are there.

OBJECTS := build/objects$(VARIANT)
FLAGS := -std=c++20 -I. -Wall -Wextra -pthread -DKNIGHT_VERSION='"$(VERSION)"' -DVARIANT='"$(VARIANT)"'
LIBRARIES := -lcmark -lminizip -lz
objects_of = $(patsubst %.cpp,$(OBJECTS)/%.o,$(1))

# Users wait for the first build, so only the code that runs once a case or a line is optimised.
HOT := $(filter-out %_test.cpp,$(wildcard judge/cases/*.cpp)) judge/system/text.cpp judge/system/files.cpp
HOT += judge/run/run.cpp judge/run/worker.cpp tools/knight/inputs/answers.cpp tools/knight/commands/diff.cpp
HOT += tools/knight/explain/walk.cpp tools/sampling/main.cpp tools/bench/solutions.cpp
HOT += tools/tests/solutions_test.cpp tools/tests/walks_test.cpp

ifeq ($(VARIANT),-sanitized)
FLAGS += -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS
else ifeq ($(VARIANT),-fuzz)
FLAGS += -g1 -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS
else
# A static program starts in a third of the time, and `make package` then runs on any Linux.
static_library = $(filter /%,$(shell $(KIT_CXX) -print-file-name=$(1)))
STATIC := $(and $(call static_library,libc.a),$(call static_library,libstdc++.a),-static -s)
endif

ALL_SOURCES := $(wildcard judge/*.cpp judge/*/*.cpp tools/*/*.cpp tools/knight/*/*.cpp tools/coach/*/*.cpp)
TEST_SOURCES := $(filter %_test.cpp,$(ALL_SOURCES)) tools/tests/support.cpp
SOURCES := $(filter-out $(TEST_SOURCES),$(ALL_SOURCES))
JUDGE := $(call objects_of,$(filter judge/%,$(SOURCES)))
MAIN := $(call objects_of,tools/knight/main.cpp)
COMMANDS := $(filter-out $(MAIN),$(call objects_of,$(filter tools/knight/% tools/coach/%,$(SOURCES))))
PROBLEMS := $(patsubst testdata/%/problem.toml,%,$(wildcard testdata/*/problem.toml))

# Says once for each part that it is being built.
announce = $(if $(said_$(1)),,$(eval said_$(1) := yes)$(info Building $(name_$(1))))
name_judge := the judge
name_coach := the coach
name_knight := the command
name_references := the reference solutions
name_other := the tests and tools
part_of = $(if $(filter %_test.cpp,$(1)),other,$(firstword $(filter judge coach knight,$(subst /, ,$(1))) other))

.DELETE_ON_ERROR:
.PHONY: kit
kit: $(PROBLEMS:%=build/references/%.built)

# The slowest file comes first, so that no core idles at the end.
build/knight$(VARIANT): $(call objects_of,tools/knight/command_line.cpp) $(MAIN) $(JUDGE) $(COMMANDS)
	$(KIT_CXX) $(FLAGS) $(STATIC) $^ $(LIBRARIES) -o $@

.SECONDEXPANSION:
build/references/%.built: testdata/%/problem.toml $$(wildcard solutions/%/*.cpp) \
        $(wildcard judge/languages/cpp/*.*) build/knight
	$(call announce,references)
	rm -rf build/references/$*-*
	env CXX='$(KIT_CXX)' build/knight prebuild --problem $*
	touch $@

build/sampling-check: $(call objects_of,tools/sampling/main.cpp) $(JUDGE)
	$(KIT_CXX) $(FLAGS) $^ -o $@

build/tests$(VARIANT): $(call objects_of,$(TEST_SOURCES)) $(JUDGE) $(COMMANDS)
	$(KIT_CXX) $(FLAGS) $^ $(LIBRARIES) -lrapidcheck -lgmock -lgtest -lgtest_main -o $@

build/mutant-edits: $(call objects_of,tools/mutants/edits.cpp $(filter tools/coach/repair/%,$(SOURCES))) $(JUDGE)
	$(KIT_CXX) $(FLAGS) $^ -o $@

build/bench-solutions: $(call objects_of,tools/bench/solutions.cpp)
	$(KIT_CXX) $(FLAGS) $^ -lbenchmark -o $@

build/fuzz-readers: $(call objects_of,tools/tests/readers_fuzz.cpp tools/knight/inputs/answers.cpp) $(JUDGE)
	$(KIT_CXX) $(FLAGS) -fsanitize=fuzzer $^ -o $@

$(MAIN): Makefile

# Most of a file's compile time would go to the standard headers, so they are precompiled for each level.
$(OBJECTS)/%/common.h.gch: tools/setup/common.h tools/setup/build.mk
	mkdir -p $(@D)
	cp $< $(@D)
	$(KIT_CXX) $(FLAGS) -$* -x c++-header -c $(@D)/common.h -o $@

level_of = $(if $(filter $(1),$(HOT)),O2,O0)
.PRECIOUS: $(OBJECTS)/%/common.h.gch
$(OBJECTS)/%.o: %.cpp $(OBJECTS)/$$(call level_of,$$*.cpp)/common.h.gch
	$(call announce,$(call part_of,$<))
	mkdir -p $(@D)
	$(KIT_CXX) $(FLAGS) -$(call level_of,$<) -include $(OBJECTS)/$(call level_of,$<)/common.h -pipe -MMD -MP -c $< -o $@

-include $(patsubst %.cpp,$(OBJECTS)/%.d,$(ALL_SOURCES))
