package org.puzzlemill.solver.batch.corpus;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.batch.block.Type;

/** What a record takes along from its file, where the user has asked for it. */
public record Carried(List<Kept> fields, @Nullable Original original) {
  public static final Carried NOTHING = new Carried(List.of(), null);

  /**
   * One of the input's own fields, under the file's name for it.
   *
   * @param type whole, decimal, flag or text; a list or an object is a text in JSON
   * @param text empty for a missing value, whose type then says nothing
   */
  public record Kept(String name, Type type, String text) {}
}
