package org.puzzlemill.solver.analysis;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.puzzlemill.solver.batching.Batcher;
import org.puzzlemill.solver.block.Block;
import org.puzzlemill.solver.block.Field;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.corpus.Analysis;
import org.puzzlemill.solver.corpus.Facet;
import org.puzzlemill.solver.corpus.Fields;
import org.puzzlemill.solver.corpus.Row;
import org.puzzlemill.solver.corpus.Tally;

/** What a run asks of its workers: how to solve, and which analyses to add. */
public record Plan(Options options) {
  public static final List<Option<?>> OPTIONS =
      Stream.concat(Settings.OPTIONS.stream(), Schema.ANALYSES.stream().map(Analysis::option))
          .distinct()
          .toList();

  /** Keeps the options of a plan, with their defaults filled in, and drops all others. */
  public Plan {
    options = Options.parse(OPTIONS, options.spelledOut(OPTIONS));
  }

  /** A plan that leaves nothing out: an option or value that is not known here is refused. */
  public static Plan ofAll(Options options) {
    return new Plan(Options.parse(OPTIONS, options.given()));
  }

  public Settings settings() {
    return new Settings(options);
  }

  public Map<String, String> asText() {
    return options.spelledOut(OPTIONS);
  }

  public List<Analysis> analyses() {
    return Schema.ANALYSES.stream()
        .filter(analysis -> analysis.needs().stream().allMatch(this::asksFor))
        .toList();
  }

  private boolean asksFor(Option<?> option) {
    return options.find(option).filter(value -> !value.equals(false)).isPresent();
  }

  /** The run's columns: the standard ones, and then those of its analyses. */
  public List<Field<?>> columns() {
    return Schema.standardAnd(analyses());
  }

  /** The facets of the run's summary, in their order. */
  public List<Facet> facets() {
    return Stream.of(
            Stream.of(
                Facet.VERDICTS,
                Facet.DECIDED_BY,
                Facet.BP_STATUS,
                Facet.BP_REASONS,
                Facet.STORED_SOLUTIONS),
            countedAnswers().stream().map(Facet::of),
            analyses().isEmpty() ? Stream.<Facet>of() : Stream.of(Facet.LEFT_OUT, Facet.UNFINISHED),
            Stream.of(
                Facet.KINDS,
                Facet.BP_SUCCESS_BY_KIND,
                Facet.CLUES,
                Facet.BP_SUCCESS_BY_CLUES,
                Facet.BP_ITERATIONS,
                Facet.BP_SUCCESS_BY_ITERATIONS,
                Facet.SAT_DECISIONS,
                Facet.OUTCOMES))
        .flatMap(facets -> facets)
        .toList();
  }

  /** Those of the run's columns that an analysis fills, and whose values are counted. */
  public List<Field<?>> countedAnswers() {
    return columns().stream()
        .filter(field -> field.counted() != null && Schema.analysisOf(field).isPresent())
        .toList();
  }

  /** Refuses a column that this plan leaves empty, as its analysis is not asked for. */
  public void require(Field<?> field) {
    Optional<Analysis> missing =
        Schema.analysisOf(field).filter(analysis -> !analyses().contains(analysis));
    if (missing.isPresent()) {
      throw new BadInputException(
          "the column "
              + field.name()
              + " needs a run with --"
              + missing.get().needs().stream().map(Option::name).collect(joining(" and --")));
    }
  }

  public boolean needsKeys() {
    return analyses().stream().anyMatch(Analysis::needsKeys);
  }

  /** Counts the solved rows on which an analysis has no answer. */
  public void countUnanswered(Block block, Tally tally) {
    for (Analysis analysis : analyses()) {
      String option = analysis.option().name();
      Row.allOf(block)
          .filter(row -> !row.word(Fields.KIND).isEmpty() && !analysis.hasAnswered(row))
          .forEach(
              row -> {
                if (analysis.appliesTo(row)) {
                  tally.add(Facet.UNFINISHED, option, 1);
                } else if (analysis.scope().isPresent()) {
                  tally.add(Facet.LEFT_OUT, option + "/" + row.word(Fields.KIND), 1);
                }
              });
    }
  }

  /** The cost of a 9×9 puzzle, for a {@link Batcher}. */
  public int classicCost() {
    Settings settings = settings();
    int weighted = settings.usesWeightedBp() ? 128 : 0;
    int sat4j = settings.get(Settings.SAT) == Settings.SatMethod.SAT4J ? 64 : 0;
    return 1 + weighted + sat4j + analyses().stream().mapToInt(each -> each.cost(options)).sum();
  }
}
