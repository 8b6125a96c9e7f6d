package org.puzzlemill.solver.puzzles.catalog;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.Unpacker;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.BoardGenre;
import org.puzzlemill.solver.puzzles.board.LayerWord;
import org.puzzlemill.solver.puzzles.digits.DigitGenre;
import org.puzzlemill.solver.puzzles.division.Shikaku;
import org.puzzlemill.solver.puzzles.layers.Arrows;
import org.puzzlemill.solver.puzzles.lines.Hashi;
import org.puzzlemill.solver.puzzles.lines.Masyu;
import org.puzzlemill.solver.puzzles.lines.Numberlink;
import org.puzzlemill.solver.puzzles.lines.Slitherlink;
import org.puzzlemill.solver.puzzles.lines.Yajilin;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.placement.Akari;
import org.puzzlemill.solver.puzzles.placement.StarBattle;
import org.puzzlemill.solver.puzzles.shading.Heyawake;
import org.puzzlemill.solver.puzzles.shading.Hitori;
import org.puzzlemill.solver.puzzles.shading.Nonogram;
import org.puzzlemill.solver.puzzles.shading.Nurikabe;

/** Reads the boards of formats 1 and 2, in which each family of genres had bytes of its own. */
final class ReleasedBoards {
  private static final int BLANK_SIDES = 5;
  private static final int FILL_RULE = 2;

  private ReleasedBoards() {}

  static Board unpack(BoardGenre<?, ?> genre, Unpacker in) {
    if (genre instanceof DigitGenre) {
      return LayerWord.parse(genre, in.getText()).checked();
    }
    Board blank = genre.blank(new Lattice(in.getInt(), in.getInt()));
    return (genre instanceof Slitherlink
            ? slitherlink(blank, in)
            : genre instanceof Numberlink ? numberlink(blank, in) : pencil(blank, in))
        .checked();
  }

  private static Board slitherlink(Board blank, Unpacker in) {
    byte[] sides = in.getSmallValues();
    return Slitherlink.FULL.set(
        blank.with(
            Slitherlink.SIDES, cell -> sides[cell] == BLANK_SIDES ? null : (int) sides[cell]),
        in.getInt() == 1);
  }

  private static Board numberlink(Board blank, Unpacker in) {
    List<String> labels = Stream.generate(in::getText).limit(in.getCount()).toList();
    return Numberlink.FILL.set(
        blank.with(Numberlink.ENDS, cell -> labels.get(cell).isEmpty() ? null : labels.get(cell)),
        in.getInt() == FILL_RULE);
  }

  /** Some lists of {@link Clues}, each number with 2 added. */
  private static Board pencil(Board blank, Unpacker in) {
    int[][] lists = new int[in.getCount()][];
    for (int list = 0; list < lists.length; list++) {
      lists[list] = new int[in.getCount()];
      Arrays.setAll(lists[list], any -> in.getInt() + Clues.UNTOLD);
    }
    int[] first = lists[0];
    return switch (blank.kind().label()) {
      case "nonogram" ->
          blank.with(Nonogram.RUNS, line -> IntStream.of(lists[line]).boxed().toList());
      case "akari" -> Akari.WALLS.with(blank, first);
      case "hitori" -> Hitori.NUMBERS.with(blank, first);
      case "nurikabe" -> Nurikabe.SIZES.with(blank, first);
      case "shikaku" -> Shikaku.AREAS.with(blank, first);
      case "hashi" -> Hashi.ISLANDS.with(blank, first);
      case "heyawake" ->
          Heyawake.ROOMS
              .with(blank, lists[1])
              .with(Heyawake.COUNTS, cell -> first[cell] < 0 ? null : first[cell]);
      case "starbattle" ->
          StarBattle.REGIONS.with(blank, first).with(StarBattle.STARS, 0, lists[1][0]);
      case "masyu" -> blank.read(Masyu.PEARLS.name(), Clues.texts(first));
      case "yajilin" -> Yajilin.ARROWS.with(blank, new Arrows(first, lists[1], new int[0]));
      default -> throw new IllegalArgumentException("the bytes are no board");
    };
  }
}
