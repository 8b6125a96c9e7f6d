package org.puzzlemill.solver.puzzles.board;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaCodeUnitAccess;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.puzzlemill.solver.engine.digits.DigitRules;
import org.puzzlemill.solver.engine.expressions.Bool;
import org.puzzlemill.solver.engine.expressions.BoolGrid;
import org.puzzlemill.solver.engine.expressions.Bools;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.puzzles.catalog.Genres;
import org.puzzlemill.solver.puzzles.digits.SudokuBoards;
import org.puzzlemill.solver.puzzles.pens.CellPen;
import org.puzzlemill.solver.puzzles.variants.types.ConstraintTypes;
import org.puzzlemill.solver.puzzles.views.FilledDigits;
import org.puzzlemill.solver.puzzles.views.MarkedCells;

/** No genre's checker reaches the engine, or any code of the genre that its rules reach too. */
@Tag("long")
class CheckerIndependenceTest {
  private static final JavaClasses CODE =
      new ClassFileImporter().importPackages("org.puzzlemill.solver");

  /** All that a genre's methods with a parameter of this type may call, at any depth. */
  private static Set<JavaCodeUnit> reach(Class<?> genre, Class<?> parameter) {
    Deque<JavaCodeUnit> open =
        CODE.get(genre).getAllMethods().stream()
            .filter(
                method ->
                    method.getRawParameterTypes().stream()
                        .anyMatch(type -> type.isEquivalentTo(parameter)))
            .collect(Collectors.toCollection(ArrayDeque::new));
    assertThat(open).isNotEmpty();
    Set<JavaCodeUnit> reached = new HashSet<>();
    while (!open.isEmpty()) {
      JavaCodeUnit unit = open.pop();
      if (unit.getOwner().getName().startsWith("org.puzzlemill") && reached.add(unit)) {
        for (JavaAccess<?> access : unit.getAccessesFromSelf()) {
          if (access instanceof JavaCodeUnitAccess<?> call) {
            call.getTarget().resolveMember().ifPresent(open::push);
          }
        }
      }
    }
    return reached;
  }

  private static List<String> faults(Class<?> genre) {
    Set<JavaCodeUnit> ofRules = reach(genre, Model.class);
    return reach(genre, Check.class).stream()
        .filter(
            unit ->
                unit.getOwner().getPackageName().matches(".*\\.engine\\.(?!lattice).*")
                    || (ofRules.contains(unit)
                        && unit.getOwner().isAssignableFrom(genre)
                        && !unit.getOwner().isAssignableFrom(BoardGenre.class))
                    || (ofRules.contains(unit)
                        && unit.getOwner().getPackageName().endsWith(".views")))
        .map(JavaCodeUnit::getName)
        .toList();
  }

  static Stream<Class<?>> genres() {
    return Stream.concat(
        Genres.all().stream().filter(BoardGenre.class::isInstance).map(Object::getClass),
        Stream.of(SudokuBoards.class));
  }

  @ParameterizedTest
  @MethodSource("genres")
  void aCheckerIsIndependent(Class<?> genre) {
    assertThat(faults(genre)).isEmpty();
  }

  static Stream<Class<?>> constraintTypes() {
    return ConstraintTypes.ALL.stream().<Class<?>>map(Object::getClass).distinct();
  }

  @ParameterizedTest
  @MethodSource("constraintTypes")
  void aConstraintsCheckIsIndependent(Class<?> type) {
    Set<JavaCodeUnit> ofRules = reach(type, DigitRules.class);

    assertThat(reach(type, FilledDigits.class))
        .noneMatch(unit -> unit.getOwner().getPackageName().matches(".*\\.engine\\.(?!lattice).*"))
        .noneMatch(
            unit -> ofRules.contains(unit) && unit.getOwner().getPackageName().endsWith(".types"));
  }

  @Test
  void aCheckerThatSharesAHelperOrUsesTheEngineIsFound() {
    assertThat(faults(Careless.class)).contains("corners", "count");
  }

  private static final class Careless extends BoardGenre<BoolGrid, MarkedCells> {
    Careless() {
      super(new Declaration("Careless"));
    }

    private static int[] corners(Board board) {
      return new int[] {0, board.lattice().points() - 1};
    }

    @Override
    protected CellPen pen(Board board) {
      return CellPen.shading(board);
    }

    @Override
    protected void rules(Board board, BoolGrid shaded, Model model) {
      model.require(shaded.at(corners(board)).all());
    }

    @Override
    protected void check(Board board, MarkedCells shaded, Check check) {
      check.everyCell(
          "the corners are shaded",
          cell ->
              shaded.isAlone(corners(board)[0]) && new Bools().count().is(0).equals(Bool.of(true)));
    }
  }
}
