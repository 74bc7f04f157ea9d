# make            build build/knight
# make judge      judge the kit's solutions, or with FILE=path your own
# make test       test the model solutions and the kit
# docs/development/working.md lists the other targets. Each installs the system packages that it lacks.

VERSION := 3.1.0
PREFIX ?= /usr/local
# CXX and CC choose the compilers for solutions. The kit itself is built with this one.
export KIT_CXX ?= g++

# Paths reach the shell through the environment and unexpanded, so that any character is safe in them.
unexport FILE PREFIX DESTDIR
export SOLUTION := $(value FILE)
export INSTALL_ROOT := $(value DESTDIR)$(value PREFIX)

MAKEFLAGS += --no-print-directory
JOBS := $(if $(findstring jobserver,$(MAKEFLAGS)),,-j$(shell nproc))
BUILD = +@$(MAKE) -s $(JOBS) -f tools/setup/build.mk VERSION=$(VERSION)
NEEDS := @tools/setup/needs
PYTHON := PYTHONPATH=tools python3 -B
MODELS := $(addprefix solutions/knight-probability/,bottom_up.cpp memoized_dfs.cpp fast.cpp)
MATRICES := Compilers.*:UnderALimit.*:Machine.*:Debug*

.PHONY: all judge test test-matrices test-sanitized lint testdata mutants bench fuzz install uninstall package clean
.NOTPARALLEL:

all:
	$(NEEDS) build
	$(BUILD) kit

# A verdict needs no reference solution, so a first one does not wait for them.
judge:
	$(NEEDS) build
	$(BUILD) build/knight
ifeq ($(SOLUTION),)
	$(BUILD) kit build/sampling-check
	@build/knight judge $(MODELS)
	@echo && build/sampling-check testdata/knight-probability
else
	@tools/setup/judge-file "$$SOLUTION"
endif

test: all
	@build/knight judge $(MODELS)
	$(NEEDS) languages test
	$(BUILD) build/tests
	@tools/tests/run build/tests '-$(MATRICES)' generator

test-matrices: all
	$(NEEDS) languages test
	$(BUILD) build/tests
	@tools/tests/run build/tests '$(MATRICES)'

test-sanitized: all
	$(NEEDS) languages test
	$(BUILD) VARIANT=-sanitized build/tests-sanitized build/knight-sanitized
	@tools/tests/run build/tests-sanitized '*'

lint:
	$(NEEDS) build python go test bench lint
	@tools/setup/lint

testdata:
	$(NEEDS) python
	$(PYTHON) -m generator write testdata

mutants: all
	$(NEEDS) python
	$(BUILD) build/mutant-edits
	@$(PYTHON) -m mutants build/knight $(MODELS)

bench: all
	$(NEEDS) languages bench
	$(BUILD) build/bench-solutions
	@build/bench-solutions
	@$(PYTHON) -m bench build/knight "$$SOLUTION"

fuzz:
	$(NEEDS) build test
	$(BUILD) KIT_CXX=clang++ VARIANT=-fuzz build/fuzz-readers
	cd build && ./fuzz-readers -max_total_time=60 -max_len=400 -len_control=0 -print_funcs=0 -dict=../tools/tests/readers.dict

install: all
	@tools/setup/install-files "$$INSTALL_ROOT"

uninstall:
	@tools/setup/install-files --remove "$$INSTALL_ROOT"

package: all
	@rm -rf build/package
	@tools/setup/install-files build/package/knight-$(VERSION) >/dev/null
	tar -czf build/knight-$(VERSION).tar.gz --owner=0 --group=0 -C build/package knight-$(VERSION)

clean:
	rm -rf build
