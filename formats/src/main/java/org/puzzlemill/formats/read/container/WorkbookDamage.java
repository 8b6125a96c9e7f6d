package org.puzzlemill.formats.read.container;

import java.io.IOException;
import javax.xml.stream.XMLStreamException;
import org.puzzlemill.solver.core.BadInputException;

/** The refusal of a workbook that contradicts itself. */
final class WorkbookDamage {
  interface Step<T> {
    T run() throws IOException, XMLStreamException;
  }

  private WorkbookDamage() {}

  static BadInputException of(String detail) {
    return new BadInputException("the workbook is damaged or cut short: " + detail);
  }

  /** The libraries report bad bytes with exceptions of every kind. */
  static <T> T guard(Step<T> step) {
    try {
      return step.run();
    } catch (BadInputException e) {
      throw e;
    } catch (IOException | XMLStreamException | RuntimeException e) {
      throw of("a part of it cannot be read");
    }
  }
}
