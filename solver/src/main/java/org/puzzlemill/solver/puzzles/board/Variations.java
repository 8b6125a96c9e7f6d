package org.puzzlemill.solver.puzzles.board;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.engine.model.Answers;

/**
 * The boards that a setter would try in place of one, so that a given solution solves it. Each has
 * been checked, and has that solution.
 */
public final class Variations {
  private final Board board;
  private final Solution goal;
  private final Check check;

  public Variations(Board board, Solution goal) {
    this.board = board;
    this.goal = goal;
    check = board.check(goal);
  }

  private Stream<Board> solved(Stream<Board> boards) {
    return boards.flatMap(
        each -> {
          try {
            return Stream.of(each.checked()).filter(whole -> whole.isSolvedBy(goal));
          } catch (BadInputException e) {
            return Stream.of();
          }
        });
  }

  /**
   * For a solution that breaks clues alone. The likeliest come first: every such clue set right,
   * and then other single changes.
   */
  public Stream<Board> corrected() {
    List<Clue<?>> broken = check.brokenClues();
    Board fixed = board;
    for (Clue<?> clue : broken) {
      fixed = setRight(fixed, clue);
    }
    boolean dropsAny = fixed.clues().size() < board.clues().size();
    Stream<Board> others =
        Stream.of(
                inLayers(this::retyped),
                broken.stream().limit(2).flatMap(this::swapped),
                broken.stream().limit(1).flatMap(this::moved))
            .flatMap(Function.identity());
    return solved(
        dropsAny
            ? Stream.concat(others, Stream.of(fixed))
            : Stream.concat(Stream.of(fixed), others));
  }

  private <C> Board setRight(Board fixed, Clue<C> clue) {
    return Optional.ofNullable(check.workOut(clue.layer(), clue.place()))
        .or(
            () ->
                clue.layer()
                    .alternatives(board, clue.place())
                    .filter(value -> holds(clue.layer(), clue.place(), value))
                    .findFirst())
        .map(value -> fixed.with(clue.layer(), clue.place(), value))
        .orElseGet(() -> fixed.drop(clue));
  }

  private <C> boolean holds(Layer<C> layer, int place, C value) {
    return board.with(layer, place, value).check(goal).brokenClues().stream()
        .noneMatch(clue -> clue.layer() == layer && clue.place() == place);
  }

  /**
   * Those that another solution does not solve: with one more clue, or else with one changed or
   * moved.
   */
  public Stream<Board> against(Solution rival) {
    Check other = board.check(rival);
    Stream<Board> added = inLayers(layer -> added(layer, other));
    Stream<Board> changed =
        Stream.of(
                board.clues().stream().flatMap(this::moved),
                inLayers(this::retyped),
                inLayers(this::withNewCell))
            .flatMap(Function.identity());
    return solved(Stream.concat(added, changed)).filter(each -> !each.isSolvedBy(rival));
  }

  private Stream<Board> inLayers(Function<Layer<?>, Stream<Board>> boards) {
    return check.layersOfClues().stream().flatMap(boards);
  }

  private <C> IntStream withoutClue(Layer<C> layer) {
    return IntStream.range(0, layer.places(board.lattice()))
        .filter(
            place -> {
              C value = board.get(layer, place);
              return value == null || value.equals(layer.untold());
            });
  }

  private <C> Stream<Board> added(Layer<C> layer, Check other) {
    return withoutClue(layer)
        .filter(
            place ->
                check.workOut(layer, place) != null
                    && !Objects.equals(check.workOut(layer, place), other.workOut(layer, place)))
        .mapToObj(place -> board.with(layer, place, check.workOut(layer, place)));
  }

  /** A clue that marks its cell, as an island's does, may go to any cell where it is true too. */
  private <C> Stream<Board> moved(Clue<C> clue) {
    Layer<C> layer = clue.layer();
    return withoutClue(layer)
        .filter(
            place -> !board.has(layer, place) && clue.value().equals(check.workOut(layer, place)))
        .mapToObj(place -> board.with(layer, clue.place(), null).with(layer, place, clue.value()));
  }

  /** A new wall, for one, with its clue if it can have one. */
  private <C> Stream<Board> withNewCell(Layer<C> layer) {
    return withoutClue(layer)
        .filter(place -> layer.untold() != null && !board.has(layer, place))
        .mapToObj(place -> workedOut(board.with(layer, place, layer.untold()), layer, place));
  }

  private <C> Board workedOut(Board changed, Layer<C> layer, int place) {
    C value = changed.check(goal).workOut(layer, place);
    return value == null ? changed : changed.with(layer, place, value);
  }

  private <C> Stream<Board> retyped(Layer<C> layer) {
    List<C> names =
        isOfNames(layer)
            ? board.clues(layer).stream().map(Clue::value).distinct().toList()
            : List.of();
    return IntStream.of(board.places(layer))
        .boxed()
        .flatMap(
            place ->
                Stream.concat(layer.alternatives(board, place), names.stream())
                    .filter(value -> !value.equals(board.get(layer, place)))
                    .map(value -> board.with(layer, place, value)));
  }

  private <C> Stream<Board> swapped(Clue<C> clue) {
    Layer<C> layer = clue.layer();
    return IntStream.of(board.places(layer))
        .filter(place -> isOfNames(layer))
        .mapToObj(
            place ->
                board
                    .with(layer, clue.place(), board.get(layer, place))
                    .with(layer, place, clue.value()));
  }

  /** Whether a layer's values are mere names, which do not follow from a solution. */
  private boolean isOfNames(Layer<?> layer) {
    return board.genre().allowsRenaming(board, layer)
        && !(board.pen().answers() instanceof Answers.Digits);
  }
}
