package org.puzzlemill.solver.puzzles.sudoku;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Internal;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.puzzles.layers.RegionLayer;
import org.puzzlemill.solver.puzzles.layers.Rooms;
import org.puzzlemill.solver.puzzles.notation.Cells;
import org.puzzlemill.solver.puzzles.notation.Maps;
import org.puzzlemill.solver.puzzles.notation.Source;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.sudoku.Boxes;
import org.puzzlemill.solver.sudoku.Sudoku;

/** What a Sudoku's record says of its own boxes and givens. All of it is used, or refused. */
@Internal
public final class StatedRules {
  public static final Option<Boxes> BOX =
      new Option<>(
          "box", "ROWSxCOLUMNS", null, "The shape of a Sudoku's boxes, such as 3x2.", Boxes::parse);

  private static final List<String> HEIGHTS =
      List.of(
          "patterny",
          "boxheight",
          "boxrow",
          "boxh",
          "blockheight",
          "blockrow",
          "subgridheight",
          "subgridrow");
  private static final List<String> WIDTHS =
      List.of(
          "patternx",
          "boxwidth",
          "boxcol",
          "boxcolumn",
          "boxw",
          "blockwidth",
          "blockcol",
          "subgridwidth",
          "subgridcol");
  private static final List<String> SHAPES =
      List.of("box", "boxshape", "boxsize", "boxdim", "blockshape", "blocksize", "subgridsize");
  public static final List<String> REGIONS =
      List.of("region", "area", "boxof", "boxe", "regionmap");
  private static final List<String> MASKS = List.of("mask");
  private static final Pattern SHAPE =
      Pattern.compile(
          "(?<!\\d)(\\d{1,3})(?: ?[xX×,] ?| | by | rows (?:by|and|x) )(\\d{1,3})(?!\\d)");

  public static final List<String> SHAPE_FIELDS =
      Stream.of(HEIGHTS, WIDTHS, SHAPES).flatMap(List::stream).toList();

  static final Set<String> FIELDS = Source.union(SHAPE_FIELDS, REGIONS, MASKS);

  private StatedRules() {}

  /** The record's own word, or else the user's, or else the usual shape. */
  public static Boxes boxes(int size, Source source) {
    if (size > Boxes.MAX_SIZE) {
      throw new BadInputException("a " + size + "x" + size + " Sudoku is over the limit of 36x36");
    }
    Boxes usual =
        Boxes.usual(size)
            .orElseThrow(() -> new BadInputException("no Sudoku has " + size + " rows"));
    return stated(size, source)
        .or(() -> source.options().find(StatedRules.BOX).filter(box -> box.size() == size))
        .orElseGet(() -> unlessProseDiffers(usual, source));
  }

  /** Refuses a puzzle that does not fit what its record says. */
  static void check(Sudoku puzzle, Source source) {
    if (source.fields().isEmpty()) {
      return;
    }
    if (!stated(puzzle.boxes().size(), source).orElse(puzzle.boxes()).equals(puzzle.boxes())) {
      throw new BadInputException("the record states other boxes than its puzzle has");
    }
    Optional<String> mask = source.field(MASKS);
    if (mask.isPresent() && !repeatsGivens(Maps.cellsOf(mask.get()), puzzle)) {
      throw new BadInputException(
          "the record's mask does not just mark the blanks, and it does not say which cells it hides");
    }
  }

  private static Optional<Boxes> stated(int size, Source source) {
    Optional<Boxes> ofRegions =
        source.field(REGIONS).map(map -> ofRegions(Maps.cellsOf(map), size));
    Optional<Integer> height = source.field(HEIGHTS).map(StatedRules::number);
    Optional<Integer> width = source.field(WIDTHS).map(StatedRules::number);
    Boxes boxes;
    if (height.isPresent() || width.isPresent()) {
      int rows = height.orElseGet(() -> size / width.orElseThrow());
      boxes = new Boxes(rows, width.orElseGet(() -> size / rows));
    } else {
      Matcher shape = source.field(SHAPES).map(SHAPE::matcher).orElse(null);
      if (shape == null || !shape.matches()) {
        return ofRegions;
      }
      boxes = new Boxes(Integer.parseInt(shape.group(1)), Integer.parseInt(shape.group(2)));
    }
    if (boxes.size() != size || !ofRegions.orElse(boxes).equals(boxes)) {
      throw new BadInputException(
          "the record's boxes of %sx%s do not fit its grid"
              .formatted(boxes.rows(), boxes.columns()));
    }
    return Optional.of(boxes);
  }

  private static int number(String text) {
    if (!Cells.ofField(text).matches("[1-9]\\d?")) {
      throw new BadInputException(Text.quote(text) + " is no side of a box");
    }
    return Integer.parseInt(Cells.ofField(text));
  }

  /** Regions are no news if they are boxes. */
  private static Boxes ofRegions(List<String> map, int size) {
    if (map.size() == size * size) {
      int[] labels = Rooms.labels(map, label -> false);
      Optional<Boxes> boxes = RegionLayer.boxes(new Lattice(size, size), labels);
      if (boxes.isPresent()) {
        return boxes.get();
      }
    }
    throw BadInputException.ambiguous(
        "the record's regions are neither boxes nor a map of connected pieces; if they replace the boxes, say --kind jigsaw");
  }

  private static boolean repeatsGivens(List<String> mask, Sudoku puzzle) {
    IntPredicate isLikeFirst = cell -> (puzzle.given(cell) == 0) == (puzzle.given(0) == 0);
    return mask.size() == puzzle.answerSize()
        && Set.copyOf(mask).size() == 2
        && IntStream.range(0, mask.size())
            .allMatch(cell -> mask.get(cell).equals(mask.get(0)) == isLikeFirst.test(cell));
  }

  /** Writers do not agree on whether "3x2" is three rows or three columns. */
  private static Boxes unlessProseDiffers(Boxes usual, Source source) {
    String prose = source.fields().getOrDefault(Source.PROSE, "");
    for (Matcher shape = SHAPE.matcher(prose); shape.find(); ) {
      int rows = Integer.parseInt(shape.group(1));
      if (rows > 1
          && rows < usual.size()
          && rows != usual.rows()
          && rows * Integer.parseInt(shape.group(2)) == usual.size()) {
        throw BadInputException.ambiguous(
            "the text speaks of "
                + Text.quote(shape.group())
                + "; give the boxes' shape with --box");
      }
    }
    return usual;
  }
}
