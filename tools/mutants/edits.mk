# Builds the program that lends the edits of `knight why` to the mutants.
include tools/setup/build.mk

build/mutant-edits: $(call objects_of,tools/mutants/edits.cpp $(filter tools/coach/repair/%,$(SOURCES))) $(JUDGE)
	$(KIT_CXX) $(FLAGS) $^ -o $@
