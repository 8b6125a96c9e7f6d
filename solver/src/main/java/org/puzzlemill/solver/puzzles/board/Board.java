package org.puzzlemill.solver.puzzles.board;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Packer;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.core.Unpacker;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.lattice.Turn;
import org.puzzlemill.solver.engine.stages.Rules;
import org.puzzlemill.solver.puzzles.picture.Glyph;

/**
 * A puzzle of a {@link BoardGenre}: a rectangle of cells, and the values of the genre's layers. It
 * does not change. While it is being read it may be malformed; {@link #checked} ends that.
 */
public final class Board implements Puzzle {
  /** No board of the first two formats starts with this number. */
  public static final int PACKED = 0;

  private final BoardGenre<?, ?> genre;
  private final Lattice lattice;

  /** By layer and place. */
  private final @Nullable Object[][] values;

  /** What has been worked out from the values, by whichever thread asked first. */
  private final Map<Object, Object> derived = new ConcurrentHashMap<>();

  /** All is blank. */
  Board(BoardGenre<?, ?> genre, Lattice lattice) {
    this(genre, lattice, new Object[genre.layers().size()][]);
    Lattice.checkBoard(lattice.width(), lattice.height());
    Arrays.setAll(values, index -> new Object[genre.layers().get(index).places(lattice)]);
  }

  private Board(BoardGenre<?, ?> genre, Lattice lattice, @Nullable Object[][] values) {
    this.genre = genre;
    this.lattice = lattice;
    this.values = values;
  }

  /** Of the cells. */
  public Lattice lattice() {
    return lattice;
  }

  public boolean declares(Layer<?> layer) {
    return genre.layers().contains(layer);
  }

  private @Nullable Object[] valuesOf(Layer<?> layer) {
    Layer<?>[] layers = genre.declaration.layerArray;
    for (int index = 0; index < layers.length; index++) {
      if (layers[index] == layer) {
        return values[index];
      }
    }
    throw new IllegalArgumentException(
        "a " + kind().label() + " does not declare the layer " + layer.name());
  }

  /** Null for a blank. */
  @SuppressWarnings("unchecked") // Only the layer's own values are put there.
  public <C> @Nullable C get(Layer<C> layer, int place) {
    return (C) valuesOf(layer)[place];
  }

  public boolean has(Layer<?> layer, int place) {
    return valuesOf(layer)[place] != null;
  }

  /** Those that are not blank. */
  public int[] places(Layer<?> layer) {
    @Nullable Object[] all = valuesOf(layer);
    int[] places = new int[all.length];
    int count = 0;
    for (int place = 0; place < all.length; place++) {
      places[count] = place;
      count += all[place] == null ? 0 : 1;
    }
    return Arrays.copyOf(places, count);
  }

  /** The function is asked for each place in turn. */
  public <C> Board with(Layer<C> layer, IntFunction<@Nullable C> value) {
    return with(layer, value, valuesOf(layer).length);
  }

  <C> Board with(Layer<C> layer, IntFunction<@Nullable C> value, int places) {
    @Nullable Object[] changed = new Object[places];
    for (int place = 0; place < changed.length; place++) {
      changed[place] = value.apply(place);
    }
    @Nullable Object[][] all = values.clone();
    all[genre.layers().indexOf(layer)] = changed;
    return new Board(genre, lattice, all);
  }

  public <C> Board with(Layer<C> layer, int place, @Nullable C value) {
    return with(layer, other -> other == place ? value : get(layer, other));
  }

  /** With the layer of this name read from its texts. */
  public Board read(String name, List<String> texts) {
    Layer<?> layer = genre.layer(name);
    if (texts.size() != layer.textCount(lattice)) {
      throw new BadInputException(
          "found %s cells, where a board of %sx%s has %s"
              .formatted(
                  texts.size(), lattice.width(), lattice.height(), layer.textCount(lattice)));
    }
    return layer.read(this, texts);
  }

  /** The board as a puzzle. It refuses one that is malformed. */
  public Board checked() {
    Board tidy = this;
    for (Layer<?> layer : genre.layers()) {
      tidy = layer.tidy(tidy);
    }
    return genre.wellFormed(tidy);
  }

  /** Works something out once. A key must always come with the same work. */
  @SuppressWarnings("unchecked")
  public <T> T derived(Object key, Supplier<T> work) {
    Object known = derived.get(key);
    if (known == null) {
      known = work.get();
      derived.put(key, known);
    }
    return (T) known;
  }

  public <C> List<Clue<C>> clues(Layer<C> layer) {
    List<Clue<C>> clues = new ArrayList<>();
    for (int place : places(layer)) {
      C value = requireNonNull(get(layer, place));
      if (layer.isClue(this, place, value)) {
        clues.add(new Clue<>(layer, place, value));
      }
    }
    return clues;
  }

  /** Those of all layers. */
  public List<Clue<?>> clues() {
    return genre.layers().stream().<Clue<?>>flatMap(layer -> clues(layer).stream()).toList();
  }

  /** In a player's words, such as "the cage at r1c1". */
  public <C> String nameOf(Clue<C> clue) {
    return clue.layer().nameOf(this, clue);
  }

  public <C> int[] cellsOf(Clue<C> clue) {
    return clue.layer().cellsOf(this, clue);
  }

  /** The puzzle without a clue. Every solution stays one. */
  public Board without(Clue<?> clue) {
    return without(List.of(clue));
  }

  public Board without(Collection<? extends Clue<?>> clues) {
    Board fewer = this;
    for (Clue<?> clue : clues) {
      fewer = fewer.drop(clue);
    }
    return fewer.checked();
  }

  /** Not yet checked, so that the places of a list stay. */
  <C> Board drop(Clue<C> clue) {
    return clue.layer().without(this, clue);
  }

  /** What turns it into another board of its kind and size. */
  public List<Edit> editsTo(Board other) {
    return genre.layers().stream().flatMap(layer -> layer.edits(this, other)).toList();
  }

  /** Why it can have no solution, where its clues' totals show that. */
  public Optional<String> imbalance() {
    return genre.imbalance(this);
  }

  public Rules rules() {
    return genre.rulesOf(this);
  }

  /** See {@link Pen#choices}. */
  public Stream<int[]> choices() {
    return pen().choices();
  }

  /** Where a place of the answer is: halfway along it, if it is a line. */
  public Glyph.Spot spotOf(int place) {
    return pen().glyph(place).middle();
  }

  BoardGenre<?, ?> genre() {
    return genre;
  }

  /** The checker's findings on a solution. */
  public Check check(Solution solution) {
    return genre.check(this, solution);
  }

  public Pen<?, ?> pen() {
    return genre.penOf(this);
  }

  @Override
  public Kind kind() {
    return genre.kind();
  }

  @Override
  public String line() {
    return derived(Board.class, () -> genre.line(this));
  }

  @Override
  public String ruleName() {
    return genre.ruleName(this);
  }

  @Override
  public int clueCount() {
    int count = 0;
    for (Layer<?> layer : genre.layers()) {
      count += layer.count(this);
    }
    return count;
  }

  @Override
  public int answerSize() {
    return pen().answers().size();
  }

  /** How many times as long as a usual board of its size it is expected to take. */
  public int effort() {
    return genre.declaration.effort;
  }

  @Override
  public boolean isSolvedBy(Solution solution) {
    return check(solution).passes();
  }

  @Override
  public String format(Solution solution) {
    return pen().format(solution);
  }

  @Override
  public String draw(@Nullable Solution solution) {
    return genre.picture(this).orElseThrow().text(Stream.ofNullable(solution).toList(), 0);
  }

  @Override
  public void pack(Packer out) {
    out.putNumber(PACKED).putNumber(lattice.width()).putNumber(lattice.height());
    genre.layers().forEach(layer -> pack(layer, out));
  }

  private <C> void pack(Layer<C> layer, Packer out) {
    if (layer instanceof ListLayer) {
      out.putNumber(valuesOf(layer).length);
    }
    for (int place = 0, end = valuesOf(layer).length; place < end; place++) {
      layer.pack(get(layer, place), out);
    }
  }

  <C> Board unpack(Layer<C> layer, Unpacker in) {
    int places = layer instanceof ListLayer ? in.getCount() : valuesOf(layer).length;
    return with(layer, place -> layer.unpack(in), places);
  }

  <C> Board turnedFrom(Board old, Layer<C> layer, Turn turn) {
    int places = (layer instanceof ListLayer ? old : this).valuesOf(layer).length;
    return with(layer, place -> layer.turned(old, turn, place), places);
  }

  private String identity() {
    Board plain = this;
    for (Layer<?> layer : genre.layers()) {
      plain = layer.withoutNames(plain);
    }
    return plain.line();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Board board && identity().equals(board.identity());
  }

  @Override
  public int hashCode() {
    return identity().hashCode();
  }

  @Override
  public String toString() {
    return line();
  }
}
