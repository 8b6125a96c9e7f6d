package org.puzzlemill.solver.puzzles.catalog;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.puzzles.notation.Notation;

class GenresTest {
  private static final List<String> UNASKED = List.of("fit", "findWord");

  /** Nothing asks such a genre before a record has named it. */
  @Test
  void aGenreThatIsNotAlertHasNothingToSayUnasked() {
    Set<Option<?>> options =
        Genres.ALERT.stream().flatMap(genre -> genre.options().stream()).collect(toSet());
    Set<String> fields =
        Genres.ALERT.stream()
            .flatMap(genre -> GenreNotations.of(genre).fields().stream())
            .collect(toSet());

    assertThat(Genres.all())
        .filteredOn(genre -> !Genres.ALERT.contains(genre))
        .hasSizeGreaterThan(40)
        .allSatisfy(
            genre -> {
              Notation notation = GenreNotations.of(genre);
              assertThat(options).containsAll(genre.options());
              assertThat(fields).containsAll(notation.fields());
              assertThat(notation.addsTo()).isEmpty();
              assertThat(notation.puzzleFields()).isEmpty();
              assertThat(notation.getClass().getMethods())
                  .filteredOn(method -> UNASKED.contains(method.getName()))
                  .extracting(method -> method.getDeclaringClass().getSimpleName())
                  .isSubsetOf("Notation", "BoardNotation", "DigitNotation");
            });
  }

  @Test
  void eachLabelGivesItsOwnGenre() {
    assertThat(Genres.all()).extracting(genre -> genre.kind().label()).isEqualTo(Genres.LABELS);
  }
}
