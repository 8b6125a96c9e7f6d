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
import org.puzzlemill.solver.analysis.Plan;
import org.puzzlemill.solver.analysis.Schema;
import org.puzzlemill.solver.batching.Batcher;
import org.puzzlemill.solver.block.Block;
import org.puzzlemill.solver.block.Field;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Result;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.corpus.Analysis;
import org.puzzlemill.solver.corpus.Entry;
import org.puzzlemill.solver.corpus.Row;
import org.puzzlemill.solver.duplicates.Repeats;
import org.puzzlemill.solver.duplicates.SharedSolutions;
import org.puzzlemill.solver.duplicates.Sightings;
import org.puzzlemill.solver.grading.Grading;
import org.puzzlemill.solver.notation.Answer;
import org.puzzlemill.solver.pipeline.BlockSolver;
import org.puzzlemill.solver.pipeline.Results;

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

  /**
   * A puzzle, and what came with it.
   *
   * @param key its stored solution
   * @param answer one to be graded
   */
  public record Item(Puzzle puzzle, @Nullable Solution key, @Nullable Solution answer) {
    public Item(Puzzle puzzle) {
      this(puzzle, null, null);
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
        items.stream().anyMatch(item -> item.answer != null)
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
            plan.needsKeys(),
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
      Solution key = item.key;
      Entry.StoredSolution stored =
          key == null
              ? null
              : Entry.StoredSolution.of(
                  key.size() == item.puzzle.answerSize() && item.puzzle.isSolvedBy(key));
      batcher.add(
          new Entry(
              source,
              ++line,
              "",
              new Entry.Parsed(
                  item.puzzle,
                  stored,
                  "",
                  List.of(),
                  key,
                  Stream.ofNullable(item.answer).map(Answer::of).toList())));
    }
    batcher.finish();
  }
}
