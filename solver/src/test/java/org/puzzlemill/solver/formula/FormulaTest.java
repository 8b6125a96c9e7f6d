package org.puzzlemill.solver.formula;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.puzzlemill.solver.RandomBoards;
import org.puzzlemill.solver.Solver;
import org.puzzlemill.solver.core.Result;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Verdict;

class FormulaTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "a || b && c; a || (b && c)",
        "!a && b || c; ((!a) && b) || c",
        "a || b -> c; !(a || b) || c",
        "a -> b -> c; !a || (!b || c)",
        "a == b -> c; (a && (!b || c)) || (!a && b && !c)",
        "a == b == c; (a && b && c) || (a && !b && !c) || (!a && b && !c) || (!a && !b && c)",
        "~a & b <-> c # other spellings; (!a && b) == c",
        "a != b | c && true; !a == (b || c)"
      })
  void operatorsBindAsDocumented(String terse, String explicit) {
    assertThat(RandomBoards.accepted(Formula.parse(terse)))
        .isNotEmpty()
        .isEqualTo(RandomBoards.accepted(Formula.parse(explicit)));
  }

  @Test
  void amongTheLiarsCAloneIsGuilty() throws IOException {
    Formula liars = Formula.parse(Files.readString(Path.of("../fixtures/liars.formula")));
    Result result = new Solver(Settings.DEFAULT).solve(liars);

    assertThat(result.verdict()).isEqualTo(Verdict.UNIQUE);
    assertThat(liars.format(result.solutions().get(0))).isEqualTo("-A -B C -D");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "a &&; expected a name at the end",
        "(a || b; expected ')'",
        "a b; expected an operator at column 3",
        "a + b; column 3"
      })
  void aMistakeIsLocated(String line, String words) {
    assertThatThrownBy(() -> Formula.parse("x\n\n" + line))
        .hasMessageStartingWith("line 3")
        .hasMessageContaining(words);
  }

  @Test
  void nestingIsLimitedButChainsAreNot() {
    assertThatThrownBy(() -> Formula.parse("(".repeat(201) + "a" + ")".repeat(201)))
        .hasMessageContaining("limit of 200");
    assertThatThrownBy(() -> Formula.parse("!".repeat(100_000) + "a"))
        .hasMessageContaining("limit of 200");
    for (String text :
        List.of(
            "(a==a->a||a&&".repeat(200) + "a" + ")".repeat(200) + "&&a",
            "a && ".repeat(50_000) + "a",
            "a == ".repeat(50_000) + "a")) {
      assertThat(new Solver(Settings.DEFAULT).solve(Formula.parse(text)).verdict())
          .isEqualTo(Verdict.UNIQUE);
    }
  }
}
