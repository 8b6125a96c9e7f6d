package org.puzzlemill.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Code that was written against the first release still compiles and links. */
class ReleasedApiTest {
  private final List<String> released =
      Files.readAllLines(Path.of("src/test/resources/release-1-api.txt"));
  private final List<Class<?>> types = Signatures.types();

  ReleasedApiTest() throws IOException {}

  @Test
  void everyReleasedSignatureIsStillThere() {
    List<String> today = types.stream().flatMap(type -> Signatures.of(type).stream()).toList();

    assertThat(released.stream().filter(line -> !line.contains(": requires ")))
        .filteredOn(line -> !today.contains(line))
        .as("removed or changed")
        .isEmpty();
  }

  @Test
  void noReleasedInterfaceAsksMoreOfItsImplementations() {
    List<String> required =
        types.stream()
            .filter(Class::isInterface)
            .filter(type -> released.contains(Signatures.line(type, Signatures.declaration(type))))
            .flatMap(Signatures::abstractMethods)
            .toList();

    assertThat(required)
        .isNotEmpty()
        .filteredOn(line -> !released.contains(line))
        .as("new abstract methods")
        .isEmpty();
  }

  @Test
  void theManualListsEveryClassThatIsNotInternal() throws IOException {
    String manual = Files.readString(Path.of("../docs/library.md"));
    String table = manual.substring(manual.indexOf("| package |")).split("\n\n", 2)[0];

    assertThat(Pattern.compile("`([A-Z]\\w+)`").matcher(table).results().map(name -> name.group(1)))
        .containsExactlyInAnyOrderElementsOf(
            types.stream()
                .filter(type -> type.getEnclosingClass() == null)
                .map(Class::getSimpleName)
                .toList());
  }
}
