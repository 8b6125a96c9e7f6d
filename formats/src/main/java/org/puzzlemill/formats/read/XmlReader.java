package org.puzzlemill.formats.read;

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
import org.puzzlemill.solver.core.BadInputException;

/** OpenSudoku's XML, in which each puzzle is the {@code data} of a {@code game}. */
final class XmlReader {
  private static final int MAX_NESTING = 200;

  /** A saved game lists its cells as value, notes and whether the player may change it. */
  private static final Pattern SAVED_CELL = Pattern.compile("(\\d)\\|[^|]*\\|([01])\\|");

  private XmlReader() {}

  static boolean recognises(List<String> sample) {
    return !sample.isEmpty() && Lines.trim(sample.get(0)).matches("<[?!a-zA-Z].*");
  }

  static void read(Reader text, Records records) throws IOException {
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
          records.refuse("XML entities are not allowed, and so neither is a DOCTYPE");
          return;
        }

        if (xml.isStartElement() && xml.getLocalName().equalsIgnoreCase("game")) {
          records.add(
              xml.getLocation().getLineNumber(),
              attribute(xml, "id"),
              givens(attribute(xml, "data")),
              "");
        }
      }
    } catch (XMLStreamException e) {
      if (e.getNestedException() instanceof IOException broken) {
        throw broken;
      }
      String line = e.getLocation() == null ? "" : "line " + e.getLocation().getLineNumber() + ": ";
      records.refuse(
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
