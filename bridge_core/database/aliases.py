"""Other names for the same thing: countries, continents, US states and the sexes."""

from dataclasses import dataclass

from bridge_core.database.spelling import plain_words, value_key

# Groups are parted by semicolons and the names in a group by commas.
PLACES = """
United States, USA, US, United States of America, America, American;
United Kingdom, UK, Great Britain, Britain, British; United Arab Emirates, UAE, Emirati;
Netherlands, The Netherlands, Holland, Dutch; Russia, Russian Federation, Russian; Soviet Union, USSR, Soviet;
South Korea, Korea, Republic of Korea, Korean, South Korean; North Korea, North Korean;
Czech Republic, Czechia, Czech; Turkey, Türkiye, Turkish; Ivory Coast, Côte d'Ivoire, Ivorian;
Myanmar, Burma, Burmese; Afghanistan, Afghan; Albania, Albanian; Algeria, Algerian; Angola, Angolan;
Argentina, Argentine, Argentinian; Armenia, Armenian; Australia, Australian; Austria, Austrian;
Bangladesh, Bangladeshi; Belarus, Belarusian; Belgium, Belgian; Bolivia, Bolivian; Brazil, Brasil, Brazilian;
Bulgaria, Bulgarian; Cambodia, Cambodian; Cameroon, Cameroonian; Canada, Canadian; Chile, Chilean;
China, PRC, Chinese; Colombia, Colombian; Costa Rica, Costa Rican; Croatia, Croatian; Cuba, Cuban;
Cyprus, Cypriot; Denmark, Danish; Ecuador, Ecuadorian; Egypt, Egyptian; England, English; Estonia, Estonian;
Ethiopia, Ethiopian; Finland, Finnish; France, French; Germany, German; Ghana, Ghanaian; Greece, Greek;
Haiti, Haitian; Hungary, Hungarian; Iceland, Icelandic; India, Indian; Indonesia, Indonesian; Iran, Iranian;
Iraq, Iraqi; Ireland, Irish; Israel, Israeli; Italy, Italian; Jamaica, Jamaican; Japan, Japanese;
Kazakhstan, Kazakh; Kenya, Kenyan; Latvia, Latvian; Lebanon, Lebanese; Libya, Libyan; Lithuania, Lithuanian;
Malaysia, Malaysian; Malta, Maltese; Mexico, Mexican; Mongolia, Mongolian; Morocco, Moroccan; Nepal, Nepalese;
New Zealand, NZ, New Zealander; Nigeria, Nigerian; Norway, Norwegian; Pakistan, Pakistani;
Paraguay, Paraguayan; Peru, Peruvian; Philippines, Filipino; Poland, Polish; Portugal, Portuguese;
Romania, Romanian; Saudi Arabia, Saudi; Scotland, Scottish; Senegal, Senegalese; Serbia, Serbian;
Singapore, Singaporean; Slovakia, Slovak; Slovenia, Slovenian; South Africa, South African; Spain, Spanish;
Sri Lanka, Sri Lankan; Sudan, Sudanese; Sweden, Swedish; Switzerland, Swiss; Syria, Syrian; Taiwan, Taiwanese;
Tanzania, Tanzanian; Thailand, Thai; Tunisia, Tunisian; Uganda, Ugandan; Ukraine, Ukrainian;
Uruguay, Uruguayan; Venezuela, Venezuelan; Vietnam, Vietnamese; Wales, Welsh; Zimbabwe, Zimbabwean;
Africa, African; Antarctica, Antarctic; Asia, Asian; Europe, European; Oceania, Oceanian;
North America, North American; South America, South American; Central America, Central American;
Latin America, Latin American; Middle East, Middle Eastern; New York City, NYC
"""
STATES = """
Alabama, AL; Alaska, AK; Arizona, AZ; Arkansas, AR; California, CA; Colorado, CO; Connecticut, CT;
Delaware, DE; District of Columbia, DC; Florida, FL; Georgia, GA; Hawaii, HI; Idaho, ID; Illinois, IL;
Indiana, IN; Iowa, IA; Kansas, KS; Kentucky, KY; Louisiana, LA; Maine, ME; Maryland, MD; Massachusetts, MA;
Michigan, MI; Minnesota, MN; Mississippi, MS; Missouri, MO; Montana, MT; Nebraska, NE; Nevada, NV;
New Hampshire, NH; New Jersey, NJ; New Mexico, NM; New York, NY; North Carolina, NC; North Dakota, ND;
Ohio, OH; Oklahoma, OK; Oregon, OR; Pennsylvania, PA; Rhode Island, RI; South Carolina, SC; South Dakota, SD;
Tennessee, TN; Texas, TX; Utah, UT; Vermont, VT; Virginia, VA; Washington, WA; West Virginia, WV;
Wisconsin, WI; Wyoming, WY
"""
SEXES = "female, woman, girl, lady, F; male, man, boy, M"


@dataclass(frozen=True)
class Alias:
    key: str
    column_hints: tuple[str, ...]  # 'CA' is California only in a column named like a state

    def suits(self, column_name: str) -> bool:
        return not self.column_hints or any(hint in column_name.lower() for hint in self.column_hints)


def _read(*tables: tuple[str, tuple[str, ...]]) -> dict[str, list[Alias]]:
    aliases: dict[str, list[Alias]] = {}
    for table, hints in tables:
        for group in table.split(";"):
            keys = [value_key(plain_words(name)) for name in group.split(",")]
            for key in keys:
                aliases.setdefault(key, []).extend(Alias(other, hints) for other in keys if other != key)
    return aliases


ALIASES = _read((PLACES, ()), (STATES, ("state", "region", "province")), (SEXES, ("sex", "gender")))
