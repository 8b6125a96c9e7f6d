package org.puzzlemill.formats.read.layout.xml;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.puzzlemill.formats.read.layout.Loose;
import org.puzzlemill.formats.read.layout.TextItems;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.notation.Text;

/** OpenSudoku's XML, in which each puzzle is the {@code data} of a {@code game}. */
public final class XmlLayout {
  private static final int MAX_NESTING = 200;

  /** A saved game lists its cells as value, notes and whether the player may change it. */
  private static final Pattern SAVED_CELL = Pattern.compile("(\\d)\\|[^|]*\\|([01])\\|");

  private XmlLayout() {}

  public static boolean recognises(List<String> sample) {
    return !sample.isEmpty() && Text.trim(sample.get(0)).matches("<[?!a-zA-Z].*");
  }

  public static void read(Reader text, TextItems items) throws IOException {
    items.begin("OpenSudoku XML");
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    factory.setProperty("jdk.xml.maxElementDepth", 0);
    LimitedReader limited = new LimitedReader(text, () -> "an XML element");
    try {
      XMLStreamReader xml = factory.createXMLStreamReader(limited);
      for (int depth = 0; xml.hasNext(); limited.startPiece()) {
        int event = xml.next();
        depth += xml.isStartElement() ? 1 : xml.isEndElement() ? -1 : 0;
        if (depth > MAX_NESTING) {
          throw new BadInputException("the XML is nested deeper than the limit of " + MAX_NESTING);
        }
        if (event == XMLStreamConstants.DTD) {
          throw new BadInputException("XML entities are not allowed, and so neither is a DOCTYPE");
        }

        if (xml.isStartElement() && xml.getLocalName().equalsIgnoreCase("game")) {
          items.add(
              new Loose(
                  xml.getLocation().getLineNumber(),
                  attribute(xml, "id"),
                  givens(attribute(xml, "data")),
                  null));
        }
      }
    } catch (XMLStreamException e) {
      if (e.getNestedException() instanceof IOException broken) {
        throw broken;
      }
      String line = e.getLocation() == null ? "" : "line " + e.getLocation().getLineNumber() + ": ";
      throw new BadInputException(
          line
              + "the XML is malformed: "
              + String.valueOf(e.getMessage()).replaceFirst("(?s).*Message: ", ""));
    }
  }

  private static String attribute(XMLStreamReader xml, String name) {
    return Objects.requireNonNullElse(xml.getAttributeValue(null, name), "").strip();
  }

  private static String givens(String data) {
    return data.startsWith("version:")
        ? SAVED_CELL
            .matcher(data)
            .results()
            .map(cell -> cell.group(2).equals("0") ? cell.group(1) : ".")
            .collect(joining())
        : data;
  }
}
