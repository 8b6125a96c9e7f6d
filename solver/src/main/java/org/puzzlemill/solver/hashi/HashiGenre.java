package org.puzzlemill.solver.hashi;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.Internal;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.model.Connected;
import org.puzzlemill.solver.model.Graph;
import org.puzzlemill.solver.model.Model;
import org.puzzlemill.solver.model.Pace;
import org.puzzlemill.solver.model.Relation;
import org.puzzlemill.solver.pencil.Board;
import org.puzzlemill.solver.pencil.BoardRecord;
import org.puzzlemill.solver.pencil.PencilGenre;
import org.puzzlemill.solver.sat.Clauses;

/**
 * Straight bridges, one or two side by side, join all islands and do not cross. A number counts
 * those of its island.
 */
@Internal
public final class HashiGenre extends PencilGenre<Hashi> {
  /** By an island's number: its first bridges in four directions, and then the second ones. */
  private static final List<Relation> ISLANDS =
      IntStream.rangeClosed(0, 8)
          .mapToObj(
              number ->
                  new Relation(
                      8,
                      tuple -> Integer.bitCount(tuple) == number && ((tuple >> 4) & ~tuple) == 0))
          .toList();

  public HashiGenre() {
    super(Kind.HASHI, Hashi.class, Hashi::new, "hashikake", "hashiwokakero", "bridge");
  }

  @Override
  protected void state(Hashi puzzle, Model model) {
    List<BridgePen.Span> spans = puzzle.spans();
    int[] islands = IntStream.range(0, puzzle.cells()).filter(puzzle::hasClue).toArray();
    model.demand(!puzzle.tellsAll() || puzzle.total() % 2 == 0);
    int[][] bridgesAt = new int[puzzle.cells()][];
    IntStream.of(islands).forEach(island -> bridgesAt[island] = new int[8]);
    int[] overWater = new int[puzzle.cells()];
    for (int i = 0; i < spans.size(); i++) {
      BridgePen.Span span = spans.get(i);
      int bridge = 2 * i + 1;
      int side = span.step() == 1 ? 0 : 2;
      bridgesAt[span.from()][side] = bridge;
      bridgesAt[span.from()][side + 4] = bridge + 1;
      bridgesAt[span.to()][side + 1] = bridge;
      bridgesAt[span.to()][side + 5] = bridge + 1;
      model.add(-(bridge + 1), bridge);
      for (int cell = span.from() + span.step(); cell < span.to(); cell += span.step()) {
        if (overWater[cell] != 0) {
          model.add(-bridge, -overWater[cell]);
        }
        overWater[cell] = bridge;
      }
      // Two islands that use each other up would be alone.
      int clue = puzzle.clue(span.from());
      if (islands.length > 2 && clue == puzzle.clue(span.to()) && (clue == 1 || clue == 2)) {
        model.add(-(bridge + clue - 1));
      }
    }
    model.require(connected(spans, islands, bridgesAt, model.truth()));
    for (int island : islands) {
      if (puzzle.clue(island) > 0) {
        model.require(ISLANDS.get(puzzle.clue(island)).on(bridgesAt[island]));
      }
    }
  }

  /** The nodes are the spans, and then the islands. */
  private static Connected connected(
      List<BridgePen.Span> spans, int[] islands, int[][] bridgesAt, int truth) {
    int count = spans.size();
    int[] literals = new int[count + islands.length];
    Arrays.setAll(literals, node -> node < count ? 2 * node + 1 : truth);
    IntFunction<int[]> neighbours =
        node -> {
          if (node < count) {
            return new int[] {
              count + Arrays.binarySearch(islands, spans.get(node).from()),
              count + Arrays.binarySearch(islands, spans.get(node).to())
            };
          }
          int[] bridges = Clauses.present(Arrays.copyOf(bridgesAt[islands[node - count]], 4));
          Arrays.setAll(bridges, i -> bridges[i] / 2);
          return bridges;
        };
    return new Connected(new Graph(literals, neighbours), Pace.WIDE);
  }

  @Override
  protected boolean hasMinimalAnswers(Hashi puzzle) {
    return puzzle.tellsAll();
  }

  @Override
  protected Board read(BoardRecord record) {
    record.requireDepth(2);
    return super.read(record);
  }

  @Override
  protected double costOfAPlace() {
    return 0.4;
  }
}
