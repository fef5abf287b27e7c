"""The encodings in which a sign-up sheet can be read, by their names in Python."""

from roundkeeper.i18n import marked

ENCODINGS = {
    "utf-8": "Unicode (UTF-8)",
    "utf-16": "Unicode (UTF-16)",
    "utf-16-le": "Unicode (UTF-16 LE)",
    "utf-16-be": "Unicode (UTF-16 BE)",
    "utf-32": "Unicode (UTF-32)",
    "cp1252": marked("Western European (Windows)", "encoding"),
    "cp1250": marked("Central European (Windows)", "encoding"),
    "mac_roman": marked("Western European (Mac)", "encoding"),
    "cp850": marked("Western European (DOS)", "encoding"),
    "iso8859_2": marked("Central European (ISO)", "encoding"),
    "cp1254": marked("Turkish", "encoding"),
    "cp1257": marked("Baltic", "encoding"),
    "cp1251": marked("Cyrillic (Windows)", "encoding"),
    "cp1253": marked("Greek", "encoding"),
    "koi8_r": marked("Cyrillic (KOI8)", "encoding"),
    "cp1255": marked("Hebrew", "encoding"),
    "cp1256": marked("Arabic", "encoding"),
    "cp932": marked("Japanese", "encoding"),
    "gb18030": marked("Chinese, simplified", "encoding"),
    "cp950": marked("Chinese, traditional", "encoding"),
    "cp949": marked("Korean", "encoding"),
}
