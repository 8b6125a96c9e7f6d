package org.puzzlemill.splits.plan;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.puzzlemill.formats.read.roles.Ends;
import org.puzzlemill.formats.read.stretch.Extent;
import org.puzzlemill.formats.read.stretch.Stretch;
import org.puzzlemill.solver.batch.batching.Batcher;
import org.puzzlemill.solver.batch.corpus.Reading;
import org.puzzlemill.solver.batch.corpus.Tally;
import org.puzzlemill.storage.Stamp;

class CensusTest {
  private final List<Census.Counted> splits = new ArrayList<>();

  /** Adds a split of 100 bytes and 10 lines. */
  private void add(String file, int place, Ends ends, long records, long cost) {
    Split split =
        new Split(
            splits.size(),
            List.of(new Split.InputFile(file, "/" + file, new Stamp(1000, "1"))),
            Optional.of(new Stretch.OfLines(50, 100L * place, 100L * place + 100, false)));
    long blocks = records / Batcher.CAPACITY + 1;
    splits.add(
        new Census.Counted(
            split,
            new SplitCount(
                new Extent(10, ends),
                records,
                cost,
                records,
                blocks,
                Reading.of(new Tally()),
                "",
                "")));
  }

  private void add(String file, int place, Ends.Start start, Ends.End end) {
    add(file, place, new Ends(start, end), 7, 7);
  }

  @Test
  void linesCountWithinAFileAndIndexesAcrossAll() {
    add("a", 0, Ends.FREE, 7, 7);
    add("a", 1, Ends.FREE, 0, 0);
    add("a", 2, Ends.FREE, 5, 5);
    add("b", 0, Ends.FREE, 3, 3);

    assertThat(new Census(splits).places().values())
        .extracting(place -> place.firstIndex() + "@" + place.linesBefore())
        .containsExactly("1@0", "8@10", "8@20", "13@0");
  }

  @Test
  void splitsThatShareARecordAreMergedButNeverAcrossFiles() {
    add("a", 0, Ends.Start.FREE, Ends.End.PUZZLE);
    add("a", 1, Ends.Start.FULL_GRID, Ends.End.PUZZLE);
    add("a", 2, Ends.Start.FREE, Ends.End.FREE);
    add("a", 3, Ends.Start.FULL_GRID, Ends.End.CHANGED);
    add("a", 4, Ends.Start.FREE, Ends.End.FREE);
    add("a", 5, Ends.Start.FREE, Ends.End.BOUND);
    add("b", 0, Ends.Start.BOUND, Ends.End.FREE);

    assertThat(new Census(splits).merges().entrySet())
        .extracting(
            merge ->
                merge.getKey().number() + "-" + merge.getValue() + " to " + merge.getKey().reach())
        .containsExactly("0-1 to 200", "3-5 to 600");
  }

  @Test
  void thePartsHaveEveryRecordOnce() {
    SplittableRandom random = new SplittableRandom(1);
    for (int place = 0; place < 200; place++) {
      long records = random.nextLong(1L << random.nextInt(24));
      add("a", place, Ends.FREE, records, records << random.nextInt(12));
    }
    Census census = new Census(splits);
    Map<Integer, Census.Placed> places = census.places();

    long index = 1;
    for (PartRange part : census.parts()) {
      long first = places.get(part.split()).firstIndex();
      assertThat(part.firstIndex()).isEqualTo(index).isGreaterThanOrEqualTo(first);
      assertThat(part.records()).isBetween(1, 256 * Batcher.CAPACITY);
      index += part.records();
      assertThat(index).isLessThanOrEqualTo(first + splits.get(part.split()).count().records());
    }
    assertThat(index).isEqualTo(census.records() + 1);
  }

  @Test
  void aSplitOfHardPuzzlesIsSharedAmongJobs() {
    add("easy", 0, Ends.FREE, 400_000, 400_000);
    add("hard", 0, Ends.FREE, 400_000, 40 * 400_000);

    Map<Integer, List<PartRange>> parts =
        new Census(splits).parts().stream().collect(groupingBy(PartRange::split));

    assertThat(parts.get(0)).hasSize(1);
    assertThat(parts.get(1))
        .hasSizeGreaterThan(20)
        .extracting(PartRange::job)
        .doesNotHaveDuplicates();
  }
}
