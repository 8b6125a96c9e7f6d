package org.puzzlemill.solver.puzzles.notation;

import java.util.Collection;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Options;

/**
 * One record, as its genre's notation gets it.
 *
 * @param solution the stored one, or empty
 * @param line the number that the text's first line has in messages
 * @param fields what else the record states, under {@link Text#plain} names
 * @param lists those of the fields that list cages or regions
 * @param kinds those that the record, or its collection, names
 * @param options the user's
 */
public record Source(
    String text,
    String solution,
    long line,
    Map<String, String> fields,
    Map<String, Value> lists,
    Set<Kind> kinds,
    Options options) {

  /** The field with the words around the puzzle. */
  public static final String PROSE = "prose";

  /** The field that a record has if its puzzle is a list of rows, and so has no header. */
  public static final String LISTED = "listed rows";

  public static Source of(String text, Options options) {
    return new Source(text, "", 1, Map.of(), Map.of(), Set.of(), options);
  }

  /** The names of several groups of fields, as one set. */
  @SafeVarargs
  @SuppressWarnings("varargs") // The array is only read.
  public static Set<String> union(Collection<String>... names) {
    return Stream.of(names).flatMap(Collection::stream).collect(Collectors.toUnmodifiableSet());
  }

  public Source withText(String other) {
    return new Source(other, solution, line, fields, lists, kinds, options);
  }

  public Source withFields(Map<String, String> others) {
    return new Source(text, solution, line, others, lists, kinds, options);
  }

  /** The first of these fields that is a list. */
  public Optional<Value> list(Collection<String> names) {
    return names.stream().map(lists::get).filter(Objects::nonNull).findFirst();
  }

  /** The first of these fields that the record has. */
  public Optional<String> field(Collection<String> names) {
    return names.stream().map(fields::get).filter(Objects::nonNull).findFirst();
  }
}
