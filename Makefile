# `make help` lists the targets.
VERSION := 1.0.0
BUILD ?= build
CFLAGS ?= -O3 -g1
INSTALL_PACKAGES ?= yes
MAKEFLAGS += --no-builtin-rules --no-print-directory
ifeq ($(MAKELEVEL)$(filter clean,$(MAKECMDGOALS)),0)
MAKEFLAGS += -j$(shell getconf _NPROCESSORS_ONLN)
endif
.DELETE_ON_ERROR:
.SECONDARY:

WARNINGS := -Wall -Wextra -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes \
	-Wformat=2 -Wno-format-nonliteral -Wundef -Wvla -Wwrite-strings
# gcc's form of this finds arithmetic that slips into double; clang's objects to every assignment too.
PROMOTION := $(if $(findstring clang,$(shell $(CC) --version 2>/dev/null)),,-Wdouble-promotion)
# These come after the user's CFLAGS, because the same pixels everywhere depend on them.
EXACT := -ffp-contract=off -fno-fast-math -fno-math-errno
PREPROCESS := -Isrc -D_GNU_SOURCE -DFXREF_VERSION='"$(VERSION)"' $(CPPFLAGS)
COMPILE = $(CC) -std=c17 $(PREPROCESS) $(WARNINGS) $(PROMOTION) $(CFLAGS) $(EXACT) -fopenmp -fPIC -fvisibility=hidden -MMD -MP
LINK = $(CC) $(filter-out -Ofast -ffast-math,$(CFLAGS)) $(LDFLAGS) -fopenmp
LIBS := -lyaml -ldeflate -lutf8proc -lresolv -lm

# Lane code is compiled once more for each variant.
MACHINE := $(shell $(CC) -dumpmachine 2>/dev/null || uname -m)
ISAS := $(if $(filter x86_64%,$(MACHINE)),avx2 avx512) $(if $(filter aarch64%,$(MACHINE)),neon)
FLAGS_avx2 := -mavx2 -mbmi -mbmi2 -mpopcnt
FLAGS_avx512 := $(FLAGS_avx2) -mavx512f -mavx512vl -mavx512dq -mavx512bw
SHADER_SOURCES := $(filter-out %/stages.c,$(wildcard src/stages/*.c)) src/raster/shade.c src/raster/vertex.c
LANE_SOURCES := $(SHADER_SOURCES) $(patsubst %,src/raster/%.c,setup cover depth_stencil interpolate sample blend pipeline) \
	src/geometry/cull/blocks.c

objects = $(patsubst %.c,$(BUILD)/obj/%$(2).o,$(1))
LIB_SOURCES := $(wildcard $(patsubst %,src/%/*.c,base image raster stages geometry geometry/cull scene oracle))
RANGE_SOURCES := $(wildcard src/raster/range/*.c)
LIB_OBJECTS := $(call objects,$(LIB_SOURCES)) $(foreach isa,$(ISAS),$(call objects,$(LANE_SOURCES),.$(isa))) \
	$(call objects,$(SHADER_SOURCES) $(RANGE_SOURCES),.range)
CLI_OBJECTS := $(call objects,$(filter-out %/fxref_gl_main.c,$(wildcard src/cli/*.c)))
GL_OBJECTS := $(call objects,$(wildcard src/gl/*.c) $(patsubst %,src/cli/%.c,fxref_gl_main args load output))
HAS_EGL := $(shell $(CC) $(CPPFLAGS) -E -include epoxy/egl.h -x c /dev/null >/dev/null 2>&1 && echo yes)
PROGRAMS := $(BUILD)/fxref $(if $(HAS_EGL),$(BUILD)/fxref-gl)
TEST_LANE_SOURCES := $(wildcard tests/support/lane_*.c)
TEST_OBJECTS := $(call objects,$(filter-out %/range_ops.c,$(wildcard tests/*/*.c))) $(call objects,tests/support/range_ops.c,.range) \
	 $(foreach isa,$(ISAS),$(call objects,$(TEST_LANE_SOURCES),.$(isa)))
SCENES := $(filter-out golden/assets/%,$(wildcard golden/*/*.yaml))

.PHONY: all bench test-portable test-gl bench-cull programs gallery test test-sanitize lint format clean help
all: $(PROGRAMS) ## build the programs and the library

programs: all $(BUILD)/png-bench $(BUILD)/fxref-gl $(BUILD)/unit-tests

gallery: $(SCENES:golden/%.yaml=$(BUILD)/gallery/%.png) ## render every golden scene into build/gallery

test: $(BUILD)/fxref $(BUILD)/unit-tests ## run the unit tests and the pixel-diff regression
	FXREF=$(abspath $(BUILD)/fxref) $(BUILD)/unit-tests
	$(BUILD)/fxref test golden

test-gl: $(BUILD)/fxref $(BUILD)/fxref-gl | packages-python packages-gl ## verify every golden scene as llvmpipe and softpipe draw it
	scripts/test_gl.py $(BUILD)

test-portable: | packages-build packages-portable ## check the goldens with other compilers, flags, CPUs and threads
	+scripts/test-portable $(BUILD)

test-sanitize: ## the same under AddressSanitizer and UBSan
	$(MAKE) test BUILD=$(BUILD)/sanitize CPPFLAGS=-DARENA_NO_SHARING \
		CFLAGS='-O1 -g1 -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all'

lint: packages-lint packages-test ## check formatting, clang-tidy, both compilers' warnings, and the scripts
	+scripts/lint $(PREPROCESS) -Itests $(WARNINGS)

bench: $(BUILD)/fxref $(BUILD)/fxref-gl $(BUILD)/png-bench | packages-python packages-gl ## time fxref against llvmpipe
	scripts/bench.py $(BUILD) $(BENCH)

$(BUILD)/png-bench: $(call objects,bench/png.c) $(BUILD)/internal.a
	@echo LINK $@
	@$(LINK) $^ -lstb $(LIBS) -o $@

bench-cull: $(BUILD)/fxref bench/cull/clustered.bin ## time and check every culling method, on one thread
	@for scene in bench/cull/*.yaml; do printf '\n%s\n' $$scene; $(BUILD)/fxref cull $$scene --threads 1 || exit; done
	@printf '\nbench/cull/standard.yaml, drawn three ways\n'
	@$(BUILD)/fxref cull bench/cull/standard.yaml --culling none --batches | tail -n 4

bench/cull/clustered.bin: scripts/make_clusters.py | packages-python
	$< $@

format: ## apply clang-format
	git ls-files -co --exclude-standard '*.[ch]' | xargs clang-format -i

clean: ## remove all that was built
	rm -rf $(BUILD) fxref-out

help: ## show this
	@sed -n 's/^\([a-z-]*\):.*## \(.*\)/\1\t\2/p' Makefile | expand -t 16

# One at a time, since apt-get holds a lock.
packages-%:
	@$(if $(filter yes,$(INSTALL_PACKAGES)),flock Makefile scripts/install-packages $*,:)

# A changed compiler or flag rebuilds everything.
$(BUILD)/flags: packages-build FORCE
	@mkdir -p $(@D)
	@echo '$(subst ',,$(COMPILE) $(LINK))' | cmp -s - $@ || echo '$(subst ',,$(COMPILE) $(LINK))' >$@
.PHONY: FORCE

define compile_rule
$$(BUILD)/obj/%$(1).o: %.c $$(BUILD)/flags
	@mkdir -p $$(@D)
	@echo CC $$<$(1)
	@$$(COMPILE) $(2) $$(if $$(filter tests/%,$$<),-Itests) -c $$< -o $$@
endef
$(eval $(call compile_rule,,))
$(foreach v,$(ISAS) range,$(eval $(call compile_rule,.$(v),-DVARIANT_NAME=$(v) -DVARIANT_$(v) $(FLAGS_$(v)))))
$(TEST_OBJECTS): | packages-test
$(call objects,src/oracle/chart.c): src/oracle/chart-font.png
$(call objects,src/oracle/report.c): src/oracle/report.css src/oracle/report.js

# The whole library with its inner names, for our own programs.
$(BUILD)/internal.a: $(LIB_OBJECTS)
	@rm -f $@
	@$(AR) qcs $@ $^

$(BUILD)/fxref: $(CLI_OBJECTS) $(BUILD)/internal.a
	@echo LINK $@
	@$(LINK) $^ -ljansson $(LIBS) -o $@

$(filter $(BUILD)/obj/src/gl/%,$(GL_OBJECTS)): | $(if $(HAS_EGL),,packages-gl)
$(call objects,src/gl/twins.c): $(wildcard src/*/*.glsl)

$(BUILD)/fxref-gl: $(GL_OBJECTS) $(BUILD)/internal.a
	@echo LINK $@
	@$(LINK) $^ -lepoxy -ljansson $(LIBS) -o $@

$(BUILD)/unit-tests: $(TEST_OBJECTS) $(BUILD)/internal.a
	@echo LINK $@
	@$(LINK) $^ -lcriterion -ljansson $(LIBS) -o $@

$(BUILD)/gallery/%.png: golden/%.yaml $(BUILD)/fxref $(wildcard golden/assets/*)
	@$(BUILD)/fxref render $< -o $@

-include $(wildcard $(BUILD)/obj/*/*.d $(BUILD)/obj/*/*/*.d $(BUILD)/obj/*/*/*/*.d)
