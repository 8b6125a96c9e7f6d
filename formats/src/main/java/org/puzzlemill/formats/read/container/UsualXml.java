package org.puzzlemill.formats.read.container;

import com.fasterxml.aalto.stax.InputFactoryImpl;
import com.fasterxml.aalto.stax.OutputFactoryImpl;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Objects;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import javax.xml.stream.XMLStreamWriter;
import org.jspecify.annotations.Nullable;

/**
 * Rewrites two things in a workbook's XML that fastexcel cannot read. Strict Open XML has another
 * namespace for the links to sheets. It may also store a date as ISO 8601 text, as openpyxl can;
 * such a cell becomes a plain text.
 */
final class UsualXml {
  private static final String STRICT_LINKS =
      "http://purl.oclc.org/ooxml/officeDocument/relationships";
  private static final String USUAL_LINKS =
      "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

  private UsualXml() {}

  /** Whether the element that starts here needs its part rewritten. */
  static boolean isNeededFor(XMLStreamReader xml) {
    return isIsoDate(xml)
        || (xml.getLocalName().equals("sheet")
            && xml.getAttributeValue(STRICT_LINKS, "id") != null);
  }

  /** Copies the elements and texts of a part that has passed the {@link WorkbookCheck}. */
  static void rewrite(InputStream part, OutputStream target) throws XMLStreamException {
    XMLStreamReader xml = new InputFactoryImpl().createXMLStreamReader(part);
    XMLStreamWriter out = new OutputFactoryImpl().createXMLStreamWriter(target, "UTF-8");
    for (int depth = 0; xml.hasNext(); ) {
      xml.next();
      if (xml.isStartElement()) {
        depth++;
        copyStart(xml, out);
      } else if (xml.isEndElement()) {
        depth--;
        out.writeEndElement();
      } else if (depth > 0 && (xml.isCharacters() || xml.getEventType() == XMLStreamReader.CDATA)) {
        out.writeCharacters(xml.getText());
      }
    }
    out.flush();
  }

  private static void copyStart(XMLStreamReader xml, XMLStreamWriter out)
      throws XMLStreamException {
    out.writeStartElement(xml.getPrefix(), xml.getLocalName(), usual(xml.getNamespaceURI()));
    for (int i = 0; i < xml.getNamespaceCount(); i++) {
      out.writeNamespace(xml.getNamespacePrefix(i), usual(xml.getNamespaceURI(i)));
    }
    for (int i = 0; i < xml.getAttributeCount(); i++) {
      String name = xml.getAttributeLocalName(i);
      out.writeAttribute(
          xml.getAttributePrefix(i),
          usual(xml.getAttributeNamespace(i)),
          name,
          name.equals("t") && isIsoDate(xml) ? "str" : xml.getAttributeValue(i));
    }
  }

  private static boolean isIsoDate(XMLStreamReader xml) {
    return xml.getLocalName().equals("c") && "d".equals(xml.getAttributeValue(null, "t"));
  }

  private static String usual(@Nullable String namespace) {
    return STRICT_LINKS.equals(namespace) ? USUAL_LINKS : Objects.toString(namespace, "");
  }
}
