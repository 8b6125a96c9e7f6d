package org.puzzlemill.solver.batch.corpus;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.puzzlemill.solver.core.Packer;
import org.puzzlemill.solver.core.Unpacker;

class TallyTest {
  @Test
  void aFacetOrBucketThatIsNotKnownIsAddedUpAllTheSame() {
    Tally newer = new Tally();
    newer.add(Facet.named("techniques"), "x-wing", 3);
    newer.add(Facet.KINDS, "kakuro", 3);
    Packer bytes = new Packer(64);
    newer.pack(bytes);
    Tally sum = new Tally();

    sum.add(Tally.unpack(new Unpacker(bytes.toBytes(), 0)));
    sum.add(Tally.unpack(new Unpacker(bytes.toBytes(), 0)));

    assertThat(sum.counts(Facet.named("techniques"))).isEqualTo(Map.of("x-wing", 6L));
    assertThat(sum.counts(Facet.KINDS)).containsEntry("kakuro", 6L).containsEntry("sudoku", 0L);
  }
}
