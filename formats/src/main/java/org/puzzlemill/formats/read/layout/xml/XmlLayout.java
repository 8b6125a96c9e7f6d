package org.puzzlemill.formats.read.layout.xml;

import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.puzzlemill.formats.read.layout.Item;
import org.puzzlemill.formats.read.layout.TextItems;
import org.puzzlemill.formats.read.notation.Values;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.notation.Value;

/**
 * XML, in which each {@code game} or {@code puzzle} is a record. Its attributes and children are
 * its fields, and its own text has no name. A DOCTYPE is passed over, and nothing in it is
 * resolved. So a reference to an entity stays as it is written; in an attribute, it is refused.
 */
public final class XmlLayout {
  private static final int MAX_NESTING = 200;

  private final XMLStreamReader xml;
  private boolean hasDoctype;

  private XmlLayout(XMLStreamReader xml) {
    this.xml = xml;
  }

  public static boolean recognises(List<String> sample) {
    return !sample.isEmpty() && Text.trim(sample.get(0)).matches("<[?!a-zA-Z].*");
  }

  public static void read(Reader text, TextItems items) throws IOException {
    items.begin("XML");
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    factory.setProperty(XMLInputFactory.IS_REPLACING_ENTITY_REFERENCES, false);
    factory.setProperty("jdk.xml.maxElementDepth", 0);
    LimitedReader limited = new LimitedReader(text);
    XmlLayout layout = null;
    try {
      layout = new XmlLayout(factory.createXMLStreamReader(limited));
      layout.readRecords(limited, items);
    } catch (XMLStreamException e) {
      if (e.getNestedException() instanceof IOException broken) {
        throw broken;
      }
      String line = e.getLocation() == null ? "" : "line " + e.getLocation().getLineNumber() + ": ";
      throw new BadInputException(
          line
              + "the XML is malformed: "
              + String.valueOf(e.getMessage()).replaceFirst("(?s).*Message: ", "")
              + (layout != null && layout.hasDoctype
                  ? " The DOCTYPE is passed over, as XML entities are not allowed."
                  : ""));
    }
  }

  private void readRecords(LimitedReader limited, TextItems items) throws XMLStreamException {
    items.within(Values.members("xml", ""));
    for (int depth = 0; xml.hasNext(); limited.startPiece()) {
      xml.next();
      long line = xml.getLocation().getLineNumber();
      hasDoctype |= xml.getEventType() == XMLStreamConstants.DTD;
      if (xml.isStartElement() && xml.getLocalName().matches("(?i)game|puzzle")) {
        items.add(new Item(line, "", element(depth + 1), null));
      } else if (xml.isStartElement() && xml.getLocalName().matches("(?i)name|title|description")) {
        items.remark(line, Values.text(element(depth + 1)));
      } else {
        depth += xml.isStartElement() ? 1 : xml.isEndElement() ? -1 : 0;
        checkNesting(depth);
      }
    }
  }

  /** One that has nothing but text is that text. */
  private Value element(int depth) throws XMLStreamException {
    checkNesting(depth);
    List<String> names = new ArrayList<>();
    List<Value> values = new ArrayList<>();
    for (int at = 0; at < xml.getAttributeCount(); at++) {
      names.add(xml.getAttributeLocalName(at));
      values.add(Value.Scalar.of(xml.getAttributeValue(at).strip()));
    }
    StringBuilder text = new StringBuilder();
    while (xml.next() != XMLStreamConstants.END_ELEMENT) {
      if (xml.isStartElement()) {
        names.add(xml.getLocalName());
        values.add(element(depth + 1));
      } else if (xml.isCharacters()) {
        text.append(xml.getText());
      } else if (xml.getEventType() == XMLStreamConstants.ENTITY_REFERENCE) {
        text.append('&').append(xml.getLocalName()).append(';');
      }
    }
    Value own = Value.Scalar.of(text.toString().strip());
    if (!own.equals(Value.MISSING) && !names.isEmpty()) {
      names.add("");
      values.add(own);
    }
    return names.isEmpty() ? own : new Value.Members(names, values);
  }

  private static void checkNesting(int depth) {
    if (depth > MAX_NESTING) {
      throw new BadInputException("the XML is nested deeper than the limit of " + MAX_NESTING);
    }
  }
}
