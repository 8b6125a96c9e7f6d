package org.puzzlemill.formats.read.vocabulary;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Remembers a function's latest answers for short names, which every record of a file repeats. Safe
 * for all threads.
 */
public final class Memo<T> {
  private static final int LONGEST_NAME = 60;

  private final Function<String, T> function;
  private final @Nullable Known<T>[] slots;

  private record Known<T>(String name, T answer) {}

  @SuppressWarnings("unchecked")
  public Memo(Function<String, T> function) {
    this.function = function;
    slots = (Known<T>[]) new Known<?>[1 << 9];
  }

  public T get(String name) {
    if (name.length() > LONGEST_NAME) {
      return function.apply(name);
    }
    int slot = name.hashCode() & (slots.length - 1);
    Known<T> known = slots[slot];
    if (known == null || !known.name().equals(name)) {
      known = new Known<>(name, function.apply(name));
      slots[slot] = known;
    }
    return known.answer();
  }
}
