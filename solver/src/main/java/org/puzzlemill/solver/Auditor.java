package org.puzzlemill.solver;

import static java.util.stream.Collectors.toMap;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.audits.duplicates.Repeats;
import org.puzzlemill.solver.audits.duplicates.SharedSolutions;
import org.puzzlemill.solver.audits.duplicates.Sightings;
import org.puzzlemill.solver.audits.grade.Grading;
import org.puzzlemill.solver.audits.plan.Plan;
import org.puzzlemill.solver.audits.plan.Schema;
import org.puzzlemill.solver.batch.batching.Batcher;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.block.Field;
import org.puzzlemill.solver.batch.corpus.Analysis;
import org.puzzlemill.solver.batch.corpus.Entry;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.batch.solving.BlockSolver;
import org.puzzlemill.solver.batch.solving.Results;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Result;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.puzzles.catalog.GenreNotations;
import org.puzzlemill.solver.puzzles.notation.Answer;
import org.puzzlemill.solver.puzzles.notation.AnswerReader;
import org.puzzlemill.solver.puzzles.notation.Text;

/**
 * Classifies puzzles, and adds the analyses of the command line.
 *
 * <pre>{@code
 * Finding finding = new Auditor(Settings.DEFAULT, "rate", "canonical").audit(List.of(new Item(puzzle))).get(0);
 * finding.columns().get("technique");
 * }</pre>
 */
public final class Auditor {
  private final Plan plan;

  /** A puzzle, and what came with it: a stored solution, and an answer to be graded. */
  public static final class Item {
    private final Puzzle puzzle;
    private final Answer stored;
    private final List<Answer> answers;

    private Item(Puzzle puzzle, Answer stored, List<Answer> answers) {
      this.puzzle = puzzle;
      this.stored = stored;
      this.answers = answers;
    }

    public Item(Puzzle puzzle) {
      this(puzzle, Answer.MISSING, List.of());
    }

    public Item(Puzzle puzzle, @Nullable Solution stored, @Nullable Solution answer) {
      this(
          puzzle,
          stored == null ? Answer.MISSING : Answer.of(stored),
          Stream.ofNullable(answer).map(Answer::of).toList());
    }

    public Puzzle puzzle() {
      return puzzle;
    }

    /** From a text in any form that a file may have it in. */
    public Item withStoredSolution(String text) {
      Answer read = read(text);
      boolean isUnread = read.equals(Answer.MISSING) && !AnswerReader.isMissing(Text.trim(text));
      return new Item(
          puzzle, isUnread ? Answer.malformed("the text has no solution") : read, answers);
    }

    /** With one more answer, which may stand among words. */
    public Item withAnswer(String text) {
      return new Item(
          puzzle, stored, Stream.concat(answers.stream(), Stream.of(read(text))).toList());
    }

    private Answer read(String text) {
      return GenreNotations.answerReader(GenreNotations.reread(puzzle)).read(text);
    }

    private Entry.Parsed content() {
      Solution solution = stored.solution();
      Entry.StoredSolution judged =
          solution != null
              ? Entry.StoredSolution.of(
                  solution.size() == puzzle.answerSize() && puzzle.isSolvedBy(solution))
              : stored.equals(Answer.MISSING) ? null : Entry.StoredSolution.UNREADABLE;
      String remark =
          stored.fault().isEmpty()
              ? ""
              : "the stored solution cannot be read, and is not judged: " + stored.fault();
      return new Entry.Parsed(puzzle, judged, remark, List.of(), solution, answers, false);
    }
  }

  /** The columns are those that apply, by name: each a String, Long, Double or Boolean. */
  public record Finding(Result result, Map<String, Object> columns) {}

  /**
   * The analyses are named as their flags are, without dashes. Any other name is a {@link
   * BadInputException}.
   */
  public Auditor(Settings settings, String... analyses) {
    List<Option<?>> flags =
        Schema.ANALYSES.stream()
            .<Option<?>>map(Analysis::option)
            .filter(Option::isFlag)
            .distinct()
            .toList();
    Map<String, String> given = new HashMap<>(settings.asText());
    given.putAll(
        Options.parse(
                flags, Stream.of(analyses).distinct().collect(toMap(name -> name, name -> "true")))
            .given());
    plan = new Plan(SharedSolutions.withImplied(new Options(given)));
  }

  /**
   * A finding for each item, in order. They are graded if any has an answer. Indices count from 1.
   */
  public List<Finding> audit(List<Item> items) {
    return audit(items, List.of());
  }

  /**
   * The same, with {@code found_in} as {@code others:N} where the Nth of some other puzzles is the
   * same under symmetry.
   */
  public List<Finding> audit(List<Item> items, List<? extends Puzzle> others) {
    Options graded =
        items.stream().anyMatch(item -> !item.answers.isEmpty())
            ? plan.options().with(Grading.OPTION, "answer")
            : plan.options();
    Plan whole = new Plan(others.isEmpty() ? graded : graded.with(Repeats.OTHERS, "others"));
    BlockSolver solver = new BlockSolver(whole);
    List<Finding> findings = new ArrayList<>();
    try (Sightings sightings = new Sightings(whole.options())) {
      inBlocks(others.stream().map(Item::new).toList(), "others", whole, sightings::learn);
      inBlocks(
          items,
          "items",
          whole,
          block -> {
            sightings.mark(block);
            solver.solve(block);
            List<Result> results = Results.of(block);
            List<Field<?>> columns = whole.columns();
            Row.allOf(block)
                .forEach(
                    row ->
                        findings.add(
                            new Finding(
                                results.get(row.at()),
                                Collections.unmodifiableMap(row.values(columns)))));
          });
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return findings;
  }

  private interface Step {
    void take(Block block) throws IOException;
  }

  private static void inBlocks(List<Item> items, String source, Plan plan, Step step) {
    Batcher batcher =
        new Batcher(
            plan.classicCost(),
            plan.needsStoredSolutions(),
            (one, other) -> false,
            block -> {
              try {
                step.take(block);
                return block;
              } catch (IOException e) {
                throw new UncheckedIOException(e);
              }
            });
    long line = 0;
    for (Item item : items) {
      batcher.add(new Entry(source, ++line, "", item.content()));
    }
    batcher.finish();
  }
}
