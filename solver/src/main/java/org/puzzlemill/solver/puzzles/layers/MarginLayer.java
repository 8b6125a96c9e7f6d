package org.puzzlemill.solver.puzzles.layers;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.engine.lattice.Direction;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.lattice.Turn;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.BoardRecord;
import org.puzzlemill.solver.puzzles.board.Clue;
import org.puzzlemill.solver.puzzles.board.Statement;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.notation.LinkReader;
import org.puzzlemill.solver.puzzles.notation.LinkWriter;
import org.puzzlemill.solver.puzzles.notation.PzprFile;
import org.puzzlemill.solver.puzzles.notation.PzprWriter;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.picture.Picture;

/**
 * A number outside some rows and columns. Its places are those of each track in turn, from the top
 * or the left.
 */
public final class MarginLayer extends IntLayer {
  /**
   * One row of numbers on a side. Of two on one side, the outer one comes first.
   *
   * @param topic what its numbers count, where the layer has several tracks on a side; or else
   *     empty
   */
  public record Track(Direction side, String topic) {
    private String sideName() {
      return List.of("top", "bottom", "left", "right").get(Direction.ALL.indexOf(side));
    }

    private int length(Lattice cells) {
      return side.dx == 0 ? cells.width() : cells.height();
    }
  }

  private static final List<String> NOUNS =
      List.of(
          "", "clue", "hint", "count", "sum", "constraint", "total", "target", "number", "view");

  private final int least;
  private final List<Track> tracks;
  private boolean isLettered;
  private boolean isInBase32;

  /** Where the least is above 0, a text may have a 0 for a blank. */
  public MarginLayer(int least, List<Track> tracks) {
    super("margins");
    this.least = least;
    this.tracks = tracks;
  }

  public static MarginLayer onAllSides(int least) {
    return new MarginLayer(least, Direction.ALL.stream().map(side -> new Track(side, "")).toList());
  }

  /** A number for each column, and one for each row. */
  public static MarginLayer ofLines() {
    return new MarginLayer(0, List.of(new Track(Direction.UP, ""), new Track(Direction.LEFT, "")));
  }

  /** Its numbers are written as a, b, c. */
  public MarginLayer lettered() {
    isLettered = true;
    return this;
  }

  /** A link has every number, in base 32. */
  public MarginLayer linkedInBase32() {
    isInBase32 = true;
    return this;
  }

  @Override
  protected int places(Lattice cells) {
    return firstPlace(cells, tracks.size());
  }

  private int firstPlace(Lattice cells, int track) {
    int place = 0;
    for (Track earlier : tracks.subList(0, track)) {
      place += earlier.length(cells);
    }
    return place;
  }

  private int trackAt(Lattice cells, int place) {
    int track = 0;
    while (firstPlace(cells, track + 1) <= place) {
      track++;
    }
    return track;
  }

  public Track track(Lattice cells, int place) {
    return tracks.get(trackAt(cells, place));
  }

  /** The row or the column of a place, from 0. */
  private int lineAt(Lattice cells, int place) {
    return place - firstPlace(cells, trackAt(cells, place));
  }

  /** The cells of a place's line, from its side on. */
  public int[] line(Lattice cells, int place) {
    Direction side = track(cells, place).side;
    int line = lineAt(cells, place);
    int first =
        side.dx == 0
            ? cells.point(line, side.dy < 0 ? 0 : cells.height() - 1)
            : cells.point(side.dx < 0 ? 0 : cells.width() - 1, line);
    return Lattice.line(
        first, -side.dy * cells.width() - side.dx, side.dx == 0 ? cells.height() : cells.width());
  }

  /** The place of a track that has a cell in its line. */
  public int placeOf(Lattice cells, Track track, int cell) {
    return firstPlace(cells, tracks.indexOf(track))
        + (track.side.dx == 0 ? cell % cells.width() : cell / cells.width());
  }

  /**
   * A sentence, if all columns and all rows have a number and their totals differ. For a layer
   * {@link #ofLines}.
   */
  public Optional<String> imbalance(Board board) {
    int[] values = values(board);
    int columns = IntStream.of(values).limit(board.lattice().width()).sum();
    int rows = IntStream.of(values).sum() - columns;
    return columns == rows || IntStream.of(values).anyMatch(value -> value < 0)
        ? Optional.empty()
        : Optional.of("the columns' numbers add up to " + columns + ", and the rows' to " + rows);
  }

  @Override
  protected @Nullable Integer parse(String text) {
    int number = isLettered ? Clues.parseLetter(text) : Clues.parse(text);
    if (number == Clues.UNREADABLE) {
      throw new BadInputException("is not a blank or a " + (isLettered ? "letter" : "number"));
    }
    return number < least ? null : number;
  }

  @Override
  protected String spell(Integer number) {
    return isLettered ? Clues.letter(number) : Clues.text(number);
  }

  @Override
  protected Board tidy(Board board) {
    return board.with(this, place -> at(board, place) < least ? null : at(board, place));
  }

  @Override
  protected String nameOfPlace(Lattice cells, int place) {
    Track track = track(cells, place);
    return "the %s of %s %s%s"
        .formatted(
            track.sideName(),
            track.side.dx == 0 ? "column" : "row",
            lineAt(cells, place) + 1,
            track.topic.isEmpty() ? "" : " (" + track.topic + ")");
  }

  @Override
  protected int[] cellsOf(Board board, Clue<Integer> clue) {
    return line(board.lattice(), clue.place());
  }

  @Override
  protected Board without(Board board, Clue<Integer> clue) {
    return board.with(this, clue.place(), null);
  }

  @Override
  protected void draw(Board board, Picture picture) {
    for (int place = 0; place < places(board.lattice()); place++) {
      picture.addMargin(
          track(board.lattice(), place).side,
          lineAt(board.lattice(), place),
          List.of(spell(at(board, place))));
    }
  }

  /** A side without a track takes the numbers of the opposite one. */
  @Override
  protected @Nullable Integer turned(Board old, Turn turn, int place) {
    Lattice cells = turn.of(old.lattice());
    Track track = track(cells, place);
    Direction from =
        Direction.ALL.stream()
            .filter(side -> side.turned(turn) == track.side)
            .findFirst()
            .orElseThrow();
    Track source =
        new Track(
            tracks.contains(new Track(from, track.topic)) ? from : from.opposite(), track.topic);
    return old.get(
        this, placeOf(old.lattice(), source, turn.source(old.lattice(), line(cells, place)[0])));
  }

  @Override
  protected Rows rows() {
    return Rows.NONE;
  }

  @Override
  protected Board readRows(Board board, List<String> cells, BoardRecord record) {
    return board;
  }

  /**
   * Where a line has one number, that may also be named after the line, or stand on the other side.
   */
  @Override
  protected List<Statement> statements() {
    return tracks.stream()
        .map(
            track -> {
              Track opposite = new Track(track.side.opposite(), track.topic);
              List<String> sides = new ArrayList<>(List.of(track.sideName()));
              if (!tracks.contains(opposite)) {
                sides.addAll(
                    track.side.dx == 0
                        ? List.of("bottom", "col", "cols", "column", "columns")
                        : List.of("right", "row", "rows"));
              }
              Set<String> names = new HashSet<>();
              for (String side : sides) {
                for (String noun : NOUNS) {
                  Stream.of(
                          side + track.topic + noun,
                          track.topic + side + noun,
                          track.topic + noun + side,
                          track.topic + noun + "s" + side)
                      .map(Text::plain)
                      .forEach(names::add);
                }
              }
              return new Statement(
                  (track.sideName() + " " + track.topic).strip() + " clues",
                  names,
                  Optional.of(track.side),
                  Optional.empty());
            })
        .toList();
  }

  @Override
  protected Board readStated(Board board, List<List<String>> values, Options options) {
    List<String> texts = new ArrayList<>();
    for (int at = 0; at < tracks.size(); at++) {
      int length = tracks.get(at).length(board.lattice());
      if (values.get(at).size() != length) {
        throw new BadInputException(
            "found %s %s, where the board needs %s; write - for a blank"
                .formatted(values.get(at).size(), statements().get(at).words(), length));
      }
      texts.addAll(values.get(at));
    }
    return read(board, texts);
  }

  /** A link goes side by side, and gives each line's numbers from the board outward. */
  private int[] placesInLink(Lattice cells) {
    return IntStream.range(0, places(cells))
        .boxed()
        .sorted(
            Comparator.<Integer, Direction>comparing(place -> track(cells, place).side)
                .thenComparing(place -> lineAt(cells, place))
                .thenComparing(place -> -place))
        .mapToInt(place -> place)
        .toArray();
  }

  @Override
  protected Board readLink(Board board, LinkReader link) {
    int[] places = placesInLink(board.lattice());
    int[] numbers =
        isInBase32
            ? IntStream.of(places).map(any -> base32(link)).toArray()
            : link.numbers(places.length);
    int[] values = new int[places.length];
    IntStream.range(0, places.length).forEach(at -> values[places[at]] = numbers[at]);
    return with(board, values);
  }

  private static int base32(LinkReader link) {
    char first = link.character();
    return first == '-'
        ? 32 * LinkReader.digit(link.character(), 32) + LinkReader.digit(link.character(), 32)
        : LinkReader.digit(first, 32);
  }

  @Override
  protected boolean writeLink(Board board, LinkWriter link) {
    int[] numbers =
        IntStream.of(placesInLink(board.lattice())).map(place -> at(board, place)).toArray();
    if (isInBase32) {
      IntStream.of(numbers)
          .forEach(number -> link.append((number < 32 ? "" : "-") + Integer.toString(number, 32)));
    } else {
      link.numbers(numbers);
    }
    return IntStream.of(numbers)
        .allMatch(number -> isInBase32 ? number >= 0 && number < 1024 : number < 256);
  }

  private int depth(Direction side) {
    return (int) tracks.stream().filter(track -> track.side == side).count();
  }

  /** A file has one grid with the margins and the cells. */
  private Lattice fileGrid(Lattice cells) {
    return new Lattice(
        depth(Direction.LEFT) + cells.width() + depth(Direction.RIGHT),
        depth(Direction.UP) + cells.height() + depth(Direction.DOWN));
  }

  private int inFile(Lattice cells, int cell) {
    return fileGrid(cells)
        .point(
            depth(Direction.LEFT) + cell % cells.width(),
            depth(Direction.UP) + cell / cells.width());
  }

  private int placeInFile(Lattice cells, int place) {
    Direction side = track(cells, place).side;
    int steps =
        (int)
            tracks.stream().skip(trackAt(cells, place)).filter(track -> track.side == side).count();
    return fileGrid(cells).step(inFile(cells, line(cells, place)[0]), side, steps);
  }

  /** A c marks a number that the player has ticked off. */
  @Override
  protected Board readFile(Board board, PzprFile file) {
    Lattice cells = board.lattice();
    List<String> all = file.framed(fileGrid(cells), inFile(cells, 0));
    return read(
        board,
        IntStream.range(0, places(cells))
            .mapToObj(place -> all.get(placeInFile(cells, place)).replaceFirst("^c(?=\\d)", ""))
            .toList());
  }

  @Override
  protected boolean writeFile(Board board, PzprWriter file) {
    Lattice cells = board.lattice();
    List<String> all = new ArrayList<>(Collections.nCopies(fileGrid(cells).points(), ""));
    IntStream.range(0, places(cells))
        .forEach(place -> all.set(placeInFile(cells, place), Clues.text(at(board, place))));
    file.framed(fileGrid(cells), inFile(cells, 0), all);
    return true;
  }
}
