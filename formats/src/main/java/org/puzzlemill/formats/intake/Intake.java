package org.puzzlemill.formats.intake;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.Uncheck;
import org.puzzlemill.formats.read.Corpus;
import org.puzzlemill.formats.read.CorpusReader;
import org.puzzlemill.formats.write.Export;
import org.puzzlemill.formats.write.Prose;
import org.puzzlemill.solver.audits.duplicates.Repeats;
import org.puzzlemill.solver.audits.duplicates.Sightings;
import org.puzzlemill.solver.audits.plan.Plan;
import org.puzzlemill.solver.batch.batching.Batcher;
import org.puzzlemill.solver.batch.batching.Note;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Reading;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.batch.corpus.Tally;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Verdict;

/**
 * Makes a corpus the blocks of a job, with the columns that need all records in their order.
 *
 * @param classicCost of a 9×9 puzzle, for the {@link Batcher}
 */
public record Intake(CorpusReader reader, Plan plan, int classicCost) {
  /** Returns the number of records. The sink returns the block to be filled next. */
  public long read(Corpus corpus, UnaryOperator<Block> sink) throws IOException {
    return read(corpus, sink, flush -> {});
  }

  /** The same, for a corpus with pipes; see {@link Batcher#pausingWith}. */
  public long read(Corpus corpus, UnaryOperator<Block> sink, Consumer<Runnable> onPause)
      throws IOException {
    try (Sightings sightings = new Sightings(plan.options())) {
      Batcher batcher = batcher(classicCost, sightings::mark, sink).pausingWith(onPause);
      if (plan.options().has(Repeats.OTHERS)) {
        String missing = "--against needs its files, first in the upload, as parts named 'against'";
        Corpus others = corpus.others().orElseThrow(() -> new BadInputException(missing));
        learn(others, sightings).forEach(batcher::note);
      }
      reader.read(corpus, batcher);
      return batcher.finish();
    }
  }

  /** Shows each block to {@code first}, and then hands it to the sink. */
  private Batcher batcher(int cost, IOConsumer<Block> first, UnaryOperator<Block> sink) {
    return new Batcher(
        cost,
        plan.needsStoredSolutions(),
        Export::fitTogether,
        block -> {
          Uncheck.accept(first, block);
          return sink.apply(block);
        });
  }

  /** Returns what was passed over, as it might hide a leak. */
  private List<Note> learn(Corpus others, Sightings sightings) throws IOException {
    Tally tally = new Tally();
    List<String> examples = new ArrayList<>();
    UnaryOperator<Block> count =
        block -> {
          tally.add(Tally.of(block, List.of(Fields.VERDICT)));
          Row.allOf(block)
              .filter(row -> row.has(Fields.VERDICT, Verdict.INVALID))
              .limit(1L - examples.size())
              .map(Prose::describe)
              .forEach(examples::add);
          return block;
        };
    Batcher batcher = batcher(1, sightings::learn, count);
    try {
      reader.forOthers().read(others, batcher);
    } catch (BadInputException e) {
      throw new BadInputException("--against: " + e.getMessage());
    }
    if (batcher.finish() == tally.count(Verdict.INVALID)) {
      throw new BadInputException("--against has no puzzle that can be read: " + examples.get(0));
    }
    long unread = tally.count(Verdict.INVALID);
    Reading reading = Reading.of(tally);
    String example =
        Stream.concat(examples.stream(), reading.skippedExamples().values().stream())
            .findFirst()
            .map(first -> "under --against, " + first)
            .orElse("");
    return List.of(
        new Note.UnreadAgainst(unread), new Note.Skipped(unread + reading.skippedLines(), example));
  }
}
