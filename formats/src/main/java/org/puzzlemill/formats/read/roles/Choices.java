package org.puzzlemill.formats.read.roles;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.read.vocabulary.Claim;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.puzzles.catalog.GenreNotations;

/**
 * What the user has said about the records of a corpus.
 *
 * @param options for the notations
 * @param isForOthers whether the corpus is that of {@code --against}, where {@code column} holds
 *     only for a file that has one of that name
 */
public record Choices(
    Options options,
    @Nullable Kind kind,
    @Nullable String column,
    @Nullable String solutionColumn,
    @Nullable String answerColumn,
    boolean keepsColumns,
    boolean keepsOriginals,
    boolean isForOthers) {

  /** For a corpus that this one is compared with, whose columns may have other names. */
  public Choices forOthers() {
    return new Choices(options, kind, column, null, null, false, false, true);
  }

  /** The columns that a file must have. */
  public List<String> requiredColumns() {
    return Stream.of(isForOthers ? null : column, solutionColumn, answerColumn)
        .filter(Objects::nonNull)
        .toList();
  }

  /** Whether the user has named both kind and column, and so overrules what records say. */
  boolean knowsBetter() {
    return kind != null && column != null;
  }

  /** Whether the user's kind needs a field, as a jigsaw does its regions. */
  boolean needs(String rule) {
    return kind != null
        && Claim.addsRules(kind)
        && GenreNotations.of(kind).fields().contains(rule)
        && !rule.equals("rule");
  }
}
