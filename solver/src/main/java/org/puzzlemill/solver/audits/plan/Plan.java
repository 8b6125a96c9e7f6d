package org.puzzlemill.solver.audits.plan;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.puzzlemill.solver.batch.batching.Batcher;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.block.Field;
import org.puzzlemill.solver.batch.corpus.Analysis;
import org.puzzlemill.solver.batch.corpus.Facet;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.batch.corpus.Tally;
import org.puzzlemill.solver.batch.solving.Workload;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Settings;

/** What a run asks of its workers: how to solve, and which analyses to add. */
public record Plan(Options options) implements Workload {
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

  @Override
  public Settings settings() {
    return new Settings(options);
  }

  public Map<String, String> asText() {
    return options.spelledOut(OPTIONS);
  }

  @Override
  public List<Analysis> analyses() {
    return Schema.ANALYSES.stream()
        .filter(analysis -> analysis.needs().stream().allMatch(this::asksFor))
        .toList();
  }

  private boolean asksFor(Option<?> option) {
    return options.find(option).filter(value -> !value.equals(false)).isPresent();
  }

  @Override
  public List<Field<?>> columns() {
    return Schema.standardAnd(analyses());
  }

  /** The facets of the run's summary, in their order. */
  public List<Facet> facets() {
    List<Facet> facets = new ArrayList<>(List.of(Facet.VERDICTS, Facet.DECIDED_BY));
    Collections.addAll(facets, Facet.BP_STATUS, Facet.BP_REASONS, Facet.STORED_SOLUTIONS);
    countedAnswers().forEach(field -> facets.add(Facet.of(field)));
    if (!analyses().isEmpty()) {
      Collections.addAll(facets, Facet.LEFT_OUT, Facet.UNFINISHED);
    }
    Collections.addAll(facets, Facet.KINDS, Facet.BP_SUCCESS_BY_KIND);
    Collections.addAll(facets, Facet.CLUES, Facet.BP_SUCCESS_BY_CLUES);
    Collections.addAll(facets, Facet.BP_ITERATIONS, Facet.BP_SUCCESS_BY_ITERATIONS);
    Collections.addAll(facets, Facet.SAT_DECISIONS, Facet.OUTCOMES);
    return List.copyOf(facets);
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
      String flags = missing.get().needs().stream().map(Option::name).collect(joining(" and --"));
      throw new BadInputException("the column " + field.name() + " needs a run with --" + flags);
    }
  }

  /** Every value that a column of words can take in this run; none where it can be anything. */
  public List<String> labelsOf(Field<?> field) {
    Settings.SatMethod sat = options.get(Settings.SAT);
    return field.equals(Fields.DECIDED_BY) && sat.isOutside()
        ? Stream.concat(field.labels().stream(), Stream.of(sat.name())).toList()
        : field.labels();
  }

  public boolean needsStoredSolutions() {
    return analyses().stream().anyMatch(Analysis::needsStoredSolutions);
  }

  /** It also counts the rows on which an analysis has no answer. */
  @Override
  public void count(Block block, Tally tally) {
    Schema.ANALYSES.forEach(analysis -> analysis.count(block, tally));
    for (Analysis analysis : analyses()) {
      Row.allOf(block)
          .filter(row -> !row.word(Fields.KIND).isEmpty() && !analysis.hasAnswered(row))
          .forEach(row -> countUnanswered(analysis, row, tally));
    }
  }

  private static void countUnanswered(Analysis analysis, Row row, Tally tally) {
    if (analysis.appliesTo(row)) {
      tally.add(Facet.UNFINISHED, analysis.option().name(), 1);
    } else if (analysis.scope().isPresent()) {
      tally.add(Facet.LEFT_OUT, analysis.option().name() + "/" + row.word(Fields.KIND), 1);
    }
  }

  /** The cost of a 9×9 puzzle, for a {@link Batcher}. */
  public int classicCost() {
    Settings settings = settings();
    int weighted = settings.usesWeightedBp() ? 128 : 0;
    Settings.SatMethod method = settings.get(Settings.SAT);
    int sat = method.isOutside() ? 256 : method.is(Settings.SatMethod.SAT4J) ? 64 : 0;
    return 1 + weighted + sat + analyses().stream().mapToInt(each -> each.cost(options)).sum();
  }
}
