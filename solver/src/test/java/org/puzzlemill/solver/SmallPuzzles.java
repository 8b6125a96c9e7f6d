package org.puzzlemill.solver;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.puzzles.board.Board;

/**
 * All puzzles of one genre on one small board, for brute force.
 *
 * @param answers those that keep the rules which no clue states
 * @param clues what each place would say of an answer; a dash where it can say nothing
 * @param text a puzzle with these clues, as the genre reads it
 */
record SmallPuzzles(
    List<SmallGrid> answers,
    Function<SmallGrid, List<String>> clues,
    Function<List<String>, String> text,
    boolean isOne) {
  static final String NONE = "-";

  SmallPuzzles(
      List<SmallGrid> answers,
      Function<SmallGrid, List<String>> clues,
      Function<List<String>, String> text) {
    this(answers, clues, text, false);
  }

  /** A puzzle, and how many solutions it has. */
  record Counted(Board board, int count) {}

  static String rows(int width, List<String> texts) {
    return IntStream.range(0, texts.size())
        .mapToObj(at -> (at % width == 0 ? "\n" : " ") + texts.get(at))
        .collect(joining());
  }

  /** For a genre whose clues are all on the board from the start. */
  static SmallPuzzles one(List<SmallGrid> solutions, String text) {
    return new SmallPuzzles(solutions, any -> List.of(), any -> text, true);
  }

  private static final Map<List<String>, BiFunction<String, SplittableRandom, SmallPuzzles>>
      FAMILIES =
          Map.of(
              NumberBoards.KINDS,
              NumberBoards::of,
              SmallShadings.KINDS,
              SmallShadings::of,
              SmallDivisions.KINDS,
              SmallDivisions::of,
              SmallLines.KINDS,
              SmallLines::of);

  private static Optional<List<String>> familyOf(Kind kind) {
    return FAMILIES.keySet().stream().filter(kinds -> kinds.contains(kind.label())).findFirst();
  }

  static boolean has(Kind kind) {
    return familyOf(kind).isPresent();
  }

  /** It draws a verdict first, and then waits for it. */
  static Counted withAnyVerdict(Kind kind, SplittableRandom random) {
    int wanted = random.nextInt(3);
    while (true) {
      SmallPuzzles puzzles = FAMILIES.get(familyOf(kind).orElseThrow()).apply(kind.label(), random);
      List<List<String>> all = puzzles.answers.stream().map(puzzles.clues).toList();
      for (int round = 0; round < 10 && (!all.isEmpty() || puzzles.isOne); round++) {
        List<String> kept = puzzles.isOne ? List.of() : someOf(all, random);
        int count =
            (int)
                all.stream()
                    .filter(
                        each ->
                            IntStream.range(0, kept.size())
                                .allMatch(
                                    at ->
                                        kept.get(at).equals(NONE)
                                            || kept.get(at).equals(each.get(at))))
                    .count();
        if (Math.min(2, count) == wanted) {
          return new Counted((Board) Puzzle.parse(kind, puzzles.text.apply(kept)), count);
        }
      }
    }
  }

  /** Most are of one answer, and a few of another. */
  private static List<String> someOf(List<List<String>> all, SplittableRandom random) {
    List<String> own = all.get(random.nextInt(all.size()));
    List<String> other = all.get(random.nextInt(all.size()));
    double share = random.nextDouble();
    double strays = random.nextBoolean() ? 0 : 0.2;
    return IntStream.range(0, own.size())
        .mapToObj(
            at ->
                random.nextDouble() > share
                    ? NONE
                    : (random.nextDouble() < strays ? other : own).get(at))
        .toList();
  }
}
