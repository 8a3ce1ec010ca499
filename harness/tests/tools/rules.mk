# write_history dates its rows by a clock of its own. The report's benchmark has an optimised one.

$(BUILD)/write_history $(BUILD)/sanitized/tests/tools/write_history: private override LDFLAGS += -Wl,--wrap=clock_now

$(BUILD)/write_history: $(BUILD)/obj/harness/tests/tools/write_history.o $(BUILD)/libharness.a $(REFERENCE_LIB)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(HARNESS_LIBS) -o $@
