package org.puzzlemill.system;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.puzzlemill.cli.Cli;
import org.puzzlemill.solver.core.Internal;

class ArchitectureTest {
  private static final JavaClasses CODE =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .withImportOption(location -> !location.contains("-tests.jar"))
          .importPackages("org.puzzlemill");

  @Test
  void modulesUseOnlyWhatLiesBelowThem() {
    var modules = layeredArchitecture().consideringOnlyDependenciesInLayers();
    for (String module :
        List.of(
            "solver",
            "formats",
            "storage",
            "protocol",
            "splits",
            "broker",
            "ingest",
            "worker",
            "aggregator",
            "cli")) {
      modules = modules.layer(module).definedBy("org.puzzlemill." + module + "..");
    }
    modules
        .whereLayer("solver")
        .mayNotAccessAnyLayer()
        .whereLayer("formats")
        .mayOnlyAccessLayers("solver")
        .whereLayer("protocol")
        .mayOnlyAccessLayers("solver")
        .whereLayer("broker")
        .mayOnlyAccessLayers("solver", "protocol")
        .whereLayer("storage")
        .mayOnlyAccessLayers("solver", "formats")
        .whereLayer("splits")
        .mayOnlyAccessLayers("solver", "formats", "storage", "protocol")
        .whereLayer("worker")
        .mayOnlyAccessLayers("solver", "protocol", "storage", "splits")
        .whereLayer("ingest")
        .mayOnlyAccessLayers("solver", "protocol", "formats", "storage", "splits")
        .whereLayer("aggregator")
        .mayOnlyAccessLayers("solver", "protocol", "formats", "storage", "splits")
        .check(CODE);
  }

  @Test
  void theSolverNeedsNothingButSat4j() {
    classes()
        .that()
        .resideInAPackage("org.puzzlemill.solver..")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(
            "org.puzzlemill.solver..",
            "java..",
            "jdk.incubator.vector",
            "org.sat4j..",
            "org.jspecify..")
        .check(CODE);
  }

  @Test
  void eachRoomOfTheSolverUsesOnlyThoseBelowIt() {
    List<String> rooms = List.of("engine", "puzzles", "batch", "audits");
    for (int room = 0; room < rooms.size(); room++) {
      String[] above =
          Stream.concat(
                  rooms.stream().skip(room + 1L).map(name -> "..solver." + name + ".."),
                  Stream.of("org.puzzlemill.solver"))
              .toArray(String[]::new);
      noClasses()
          .that()
          .resideInAPackage("..solver." + rooms.get(room) + "..")
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(above)
          .check(CODE);
    }
  }

  @Test
  void theEngineKnowsNoPuzzle() {
    noClasses()
        .that()
        .resideInAPackage("..solver.engine..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("..solver.sudoku..", "..solver.cnf..", "..solver.formula..")
        .orShould()
        .dependOnClassesThat()
        .haveSimpleName("Kind")
        .check(CODE);
  }

  @Test
  void noTwoClassesShareASimpleName() {
    assertThat(
            CODE.stream()
                .filter(JavaClass::isTopLevelClass)
                .map(JavaClass::getSimpleName)
                .filter(name -> !name.equals("package-info")))
        .doesNotHaveDuplicates();
  }

  @Test
  void noPackagesImportEachOtherInACircle() {
    slices().matching("org.puzzlemill.(**)").should().beFreeOfCycles().check(CODE);
  }

  @Test
  void allButTheSolverIsMarkedInternal() {
    assertThat(
            CODE.stream()
                .filter(
                    type ->
                        !type.getPackageName().startsWith("org.puzzlemill.solver")
                            && !type.getPackage().isAnnotatedWith(Internal.class)))
        .isEmpty();
  }

  @Test
  void theManualListsEveryClassThatIsNotInternal() throws IOException {
    String manual = Files.readString(Cli.ROOT.resolve("docs/library.md"));
    String table = manual.substring(manual.indexOf("| package |")).split("\n\n", 2)[0];

    assertThat(Pattern.compile("`([A-Z]\\w+)`").matcher(table).results().map(name -> name.group(1)))
        .containsExactlyInAnyOrderElementsOf(
            CODE.stream()
                .filter(
                    type ->
                        type.isTopLevelClass() && type.getModifiers().contains(JavaModifier.PUBLIC))
                .filter(
                    type ->
                        !type.isAnnotatedWith(Internal.class)
                            && !type.getPackage().isAnnotatedWith(Internal.class))
                .map(JavaClass::getSimpleName)
                .toList());
  }

  @Test
  void sudokusCheckersShareNothingWithSolvers() {
    noClasses()
        .that()
        .haveSimpleNameEndingWith("Checker")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("..solver.engine..", "..kernel", "..cover")
        .check(CODE);
  }

  @Test
  void onlyOneClassLoadsTheSdkOfAws() {
    noClasses()
        .that()
        .haveNameNotMatching(".*\\.S3(\\$.*)?")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("software.amazon..")
        .check(CODE);
  }

  @Test
  void onlyTheEmbeddedBrokerTouchesKafkasServer() {
    noClasses()
        .that()
        .doNotHaveSimpleName("EmbeddedBroker")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("kafka..", "org.apache.kafka.metadata..")
        .check(CODE);
  }
}
