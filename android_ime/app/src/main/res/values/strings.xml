<resources>
    <string name="name">Glissando</string>
    <string name="english">English</string>
    <string name="no_swiping">No swiping: %s</string>

    <!-- Keys, as they are labelled or spoken. -->
    <string name="label_letters">ABC</string>
    <string name="label_symbols">\?123</string>
    <string name="label_more">=\\&lt;</string>
    <string name="key_letters">Letters</string>
    <string name="key_symbols">Symbols</string>
    <string name="key_more">More symbols</string>
    <string name="key_emoji">Emoji</string>
    <string name="key_space">Space</string>
    <string name="key_shift">Shift</string>
    <string name="key_shift_on">Shift, on</string>
    <string name="key_shift_locked">Caps lock, on</string>
    <string name="key_delete">Delete</string>
    <string name="key_switch">Next layout or keyboard</string>
    <string name="key_enter">Enter</string>
    <string name="key_go">Go</string>
    <string name="key_search">Search</string>
    <string name="key_send">Send</string>
    <string name="key_next">Next</string>
    <string name="key_previous">Previous</string>
    <string name="key_done">Done</string>

    <string name="welcome">Swipe across the letters to write a word. Nothing that you type is stored or sent: this app has no permission to use the network.</string>
    <string name="enable">1. Turn on Glissando</string>
    <string name="enabled">✓ Glissando is turned on</string>
    <string name="select">2. Make it your keyboard</string>
    <string name="selected">✓ It is your keyboard</string>
    <string name="warning">Android shows the same warning for every keyboard that you turn on.</string>
    <string name="try_it">Try it here</string>

    <string name="settings">Settings</string>
    <string name="layouts">Layouts</string>
    <string name="layouts_note">Swiping writes English words. The Russian layout is for tapping.</string>
    <string name="height">Height</string>
    <string name="typing">Typing</string>
    <string name="suggestions">Show suggestions</string>
    <string name="corrections">Write I for i, and a full stop for two spaces</string>
    <string name="offensive">Offer offensive words</string>
    <string name="previews">Show the key under the finger</string>
    <string name="haptics">Vibrate on touch</string>
    <string name="built_in">Go back to the built-in model and words</string>
    <string name="credits">Credits</string>

    <string name="record">Record swipes</string>
    <string name="record_note">Swipe the word as you usually would. Swipes on this screen are saved on this phone, for “glissando device pull” to fetch. What you type elsewhere is never saved.</string>
    <string name="saved">Swipes saved: %d</string>
    <string name="not_saved">The change was not saved: %s</string>
    <string name="undo">Undo</string>
    <string name="skip">Skip</string>
    <string name="delete_all">Delete all</string>
    <string name="delete_all_question">Delete every saved swipe from this phone?</string>

    <!-- Single emoji, and ranges of code points. Those that the phone cannot draw are left out. -->
    <string name="emoji" translatable="false">
        😂 ❤️ 👍 🙏 😊 😍 😭 🎉 🔥 🤔 👀 💯 ✅ ✨ 😀-😷 🙁-🙄 🤐-🤗 🤠-🤯 🥰-🥺 🫠-🫨 ☺️ ☹️
        👆-👐 🤌 🤏 🤘-🤟 ✌️ ✋ 💪 🫰-🫸 🙅-🙏 🤦 🤷 💋-💟 🧡 🖤 🤍 🤎 💤-💩 👦-👼 💀-💃 😸-🙀
        🐀-🐾 🦀-🦮 🌰-🌵 🌷-🍄 🌈-🌟 ☀️ ⭐ ⚡ ❄️ 🍅-🍼 🌭-🌯 🥐-🥯 ☕ 🎀-🎓 ⚽ 🎠-🏊 🏠-🏰
        🚀-🚨 🚲 ✈️ 👑-👢 💰-📼 🔑-🔔 ⏰ ❌ ❓ ❗ ⚠️
    </string>
</resources>
