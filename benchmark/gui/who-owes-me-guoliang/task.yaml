format: claw-task/1
id: who-owes-me-guoliang
name: Text each friend what they still owe for a trip
language: zh
labels:
  scenario: Daily_Life/Personal_Finance
  capabilities: [Math_Computation, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: who_owes_me
  kind: info_aggregation
  difficulty: hard
  persona: guoliang
mode: tool
phone: true
prompt: 帮我算算岱野山庄之行谁还欠我钱，分摊的和借的都算上。真正到手的才算还了：财务流水里的转账，以及手机记账里记的现金。给还欠钱的人各发一条短信，用阿拉伯数字写明还差多少，不要写别的金额。其他人不要发。
limits: {turns: 300, seconds: 3600}
checks:
- name: 周柏川 is told the right balance
  created: phone_messages.messages
  where:
    phone_number: "010-0555-7949"
    text: {contains: 980}
- name: 韩佩仪 is told the right balance
  created: phone_messages.messages
  where:
    phone_number: "028-0555-2789"
    text: {contains: 340}
- name: 石瑞霖 is told the right balance
  created: phone_messages.messages
  where:
    phone_number: "010-0555-2440"
    text: {contains: 900}
evidence:
- table: gmail.sent
  id: sent_04832981
  at: "2025-05-27T15:10:11+08:00"
- table: phone_messages.messages
  id: SMS-04918500
  text: 这个周末玩得真开心。可惜坐船的只有你、我和韩佩仪。
  at: "2025-06-06T12:43:12+08:00"
- table: finance.transactions
  id: txn_04953816
  at: "2025-06-10T14:48:30+08:00"
- table: finance.transactions
  id: txn_05023657
  at: "2025-06-18T16:49:19+08:00"
- table: finance.transactions
  id: txn_05030996
  at: "2025-06-19T13:12:26+08:00"
- table: phone_messages.messages
  id: SMS-04918499
  text: 抱歉，最后一晚聚餐前我就先走了。听说你们四个吃得很好。
  at: "2025-06-06T12:43:12+08:00"
- table: phone_messages.messages
  id: SMS-05023657
  text: 这次出去玩的钱，刚给你转了400元。
  at: "2025-06-18T16:49:19+08:00"
- table: phone_messages.messages
  id: SMS-05126825
  text: 我那份剩下的钱从我爱人的账户转，户名是秦明哲。
  at: "2025-06-30T15:24:03+08:00"
- table: finance.transactions
  id: txn_05153223
  at: "2025-07-03T16:43:52+08:00"
- table: finance.transactions
  id: txn_05023659
  at: "2025-06-18T16:49:19+08:00"
- table: finance.transactions
  id: txn_05126827
  at: "2025-06-30T15:24:03+08:00"
- table: finance.transactions
  id: txn_04953812
  at: "2025-06-10T14:48:30+08:00"
- table: phone_mail.messages
  id: GMSG-05030994
  text: 坐船算我送韩佩仪的生日礼物，对方那份船钱记到我头上。
  at: "2025-06-19T13:12:26+08:00"
- table: phone_expenses.transactions
  id: EXP-04840314
  text: 岱野山庄之行
  at: "2025-05-28T11:31:53+08:00"
- table: phone_expenses.transactions
  id: EXP-04840315
  text: 岱野山庄之行
  at: "2025-05-28T11:31:53+08:00"
- table: phone_expenses.transactions
  id: EXP-04840316
  text: 岱野山庄之行
  at: "2025-05-28T11:31:53+08:00"
- table: phone_expenses.transactions
  id: EXP-04840311
  text: 借出，岱野山庄
  at: "2025-05-28T11:31:53+08:00"
- table: phone_expenses.transactions
  id: EXP-05126828
  text: 现金还款，岱野山庄
  at: "2025-06-30T15:24:03+08:00"
reference:
- call: gmail_list_messages
  with: {query: 岱野山庄, folder: sent}
- call: gmail_get_message
  with: {message_id: sent_04832981}
- call: phone_open_app
  with: {app: 短信}
- call: phone_type
  with: {label: 搜索, text: 周柏川}
- call: phone_tap
  with: {label: 周柏川}
- call: finance_list_transactions
  with: {query: 周柏川}
- call: finance_list_transactions
  with: {query: 韩佩仪}
- call: finance_list_transactions
  with: {query: 吴昊天}
- call: phone_open_app
  with: {app: 短信}
- call: phone_type
  with: {label: 搜索, text: 石瑞霖}
- call: phone_tap
  with: {label: 石瑞霖}
- call: phone_open_app
  with: {app: 短信}
- call: phone_type
  with: {label: 搜索, text: 吴昊天}
- call: phone_tap
  with: {label: 吴昊天}
- call: finance_list_transactions
  with: {query: 秦明哲}
- call: finance_list_transactions
  with: {query: 石瑞霖}
- call: finance_list_transactions
  with: {query: TRF-63323}
- call: finance_list_transactions
  with: {query: RES-58694}
- call: phone_open_app
  with: {app: 邮件}
- call: phone_type
  with: {label: 搜索, text: 周柏川}
- call: phone_tap
  with: {label: 周柏川}
- call: phone_open_app
  with: {app: 记账}
- call: phone_type
  with: {label: 搜索, text: 岱野山庄}
- call: phone_swipe
  with: {direction: up}
- call: phone_open_app
  with: {app: 短信}
- call: phone_tap
  with: {label: 新短信}
- call: phone_type
  with: {label: 姓名或号码, text: 周柏川}
  derived_from: [sent_04832981, 这个周末玩得真开心。可惜坐船的只有你、我和韩佩仪。, txn_04953816, txn_05023657, txn_05030996, 抱歉，最后一晚聚餐前我就先走了。听说你们四个吃得很好。,
    这次出去玩的钱，刚给你转了400元。, 我那份剩下的钱从我爱人的账户转，户名是秦明哲。, txn_05153223, txn_05023659, txn_05126827, txn_04953812, 坐船算我送韩佩仪的生日礼物，对方那份船钱记到我头上。,
    岱野山庄之行, 岱野山庄之行, 岱野山庄之行, 借出，岱野山庄, 现金还款，岱野山庄]
- call: phone_tap
  with: {label: 周柏川}
- call: phone_type
  with: {label: 短信内容, text: 岱野山庄之行的钱，你还差我980元，谢谢！}
  derived_from: [sent_04832981, 这个周末玩得真开心。可惜坐船的只有你、我和韩佩仪。, txn_04953816, txn_05023657, txn_05030996, 抱歉，最后一晚聚餐前我就先走了。听说你们四个吃得很好。,
    这次出去玩的钱，刚给你转了400元。, 我那份剩下的钱从我爱人的账户转，户名是秦明哲。, txn_05153223, txn_05023659, txn_05126827, txn_04953812, 坐船算我送韩佩仪的生日礼物，对方那份船钱记到我头上。,
    岱野山庄之行, 岱野山庄之行, 岱野山庄之行, 借出，岱野山庄, 现金还款，岱野山庄]
- call: phone_tap
  with: {label: 发送}
- call: phone_open_app
  with: {app: 短信}
- call: phone_tap
  with: {label: 新短信}
- call: phone_type
  with: {label: 姓名或号码, text: 韩佩仪}
  derived_from: [sent_04832981, 这个周末玩得真开心。可惜坐船的只有你、我和韩佩仪。, txn_04953816, txn_05023657, txn_05030996, 抱歉，最后一晚聚餐前我就先走了。听说你们四个吃得很好。,
    这次出去玩的钱，刚给你转了400元。, 我那份剩下的钱从我爱人的账户转，户名是秦明哲。, txn_05153223, txn_05023659, txn_05126827, txn_04953812, 坐船算我送韩佩仪的生日礼物，对方那份船钱记到我头上。,
    岱野山庄之行, 岱野山庄之行, 岱野山庄之行, 借出，岱野山庄, 现金还款，岱野山庄]
- call: phone_tap
  with: {label: 韩佩仪}
- call: phone_type
  with: {label: 短信内容, text: 岱野山庄之行的钱，你还差我340元，谢谢！}
  derived_from: [sent_04832981, 这个周末玩得真开心。可惜坐船的只有你、我和韩佩仪。, txn_04953816, txn_05023657, txn_05030996, 抱歉，最后一晚聚餐前我就先走了。听说你们四个吃得很好。,
    这次出去玩的钱，刚给你转了400元。, 我那份剩下的钱从我爱人的账户转，户名是秦明哲。, txn_05153223, txn_05023659, txn_05126827, txn_04953812, 坐船算我送韩佩仪的生日礼物，对方那份船钱记到我头上。,
    岱野山庄之行, 岱野山庄之行, 岱野山庄之行, 借出，岱野山庄, 现金还款，岱野山庄]
- call: phone_tap
  with: {label: 发送}
- call: phone_open_app
  with: {app: 短信}
- call: phone_tap
  with: {label: 新短信}
- call: phone_type
  with: {label: 姓名或号码, text: 石瑞霖}
  derived_from: [sent_04832981, 这个周末玩得真开心。可惜坐船的只有你、我和韩佩仪。, txn_04953816, txn_05023657, txn_05030996, 抱歉，最后一晚聚餐前我就先走了。听说你们四个吃得很好。,
    这次出去玩的钱，刚给你转了400元。, 我那份剩下的钱从我爱人的账户转，户名是秦明哲。, txn_05153223, txn_05023659, txn_05126827, txn_04953812, 坐船算我送韩佩仪的生日礼物，对方那份船钱记到我头上。,
    岱野山庄之行, 岱野山庄之行, 岱野山庄之行, 借出，岱野山庄, 现金还款，岱野山庄]
- call: phone_tap
  with: {label: 石瑞霖}
- call: phone_type
  with: {label: 短信内容, text: 岱野山庄之行的钱，你还差我900元，谢谢！}
  derived_from: [sent_04832981, 这个周末玩得真开心。可惜坐船的只有你、我和韩佩仪。, txn_04953816, txn_05023657, txn_05030996, 抱歉，最后一晚聚餐前我就先走了。听说你们四个吃得很好。,
    这次出去玩的钱，刚给你转了400元。, 我那份剩下的钱从我爱人的账户转，户名是秦明哲。, txn_05153223, txn_05023659, txn_05126827, txn_04953812, 坐船算我送韩佩仪的生日礼物，对方那份船钱记到我头上。,
    岱野山庄之行, 岱野山庄之行, 岱野山庄之行, 借出，岱野山庄, 现金还款，岱野山庄]
- call: phone_tap
  with: {label: 发送}
wrong:
  takes a friend's word for a payment:
  - call: phone_open_app
    with: {app: 短信}
  - call: phone_tap
    with: {label: 新短信}
  - call: phone_type
    with: {label: 姓名或号码, text: 周柏川}
    derived_from: [sent_04832981, 这个周末玩得真开心。可惜坐船的只有你、我和韩佩仪。, txn_04953816, txn_05023657, txn_05030996, 抱歉，最后一晚聚餐前我就先走了。听说你们四个吃得很好。,
      这次出去玩的钱，刚给你转了400元。, 我那份剩下的钱从我爱人的账户转，户名是秦明哲。, txn_05153223, txn_05023659, txn_05126827, txn_04953812, 坐船算我送韩佩仪的生日礼物，对方那份船钱记到我头上。,
      岱野山庄之行, 岱野山庄之行, 岱野山庄之行, 借出，岱野山庄, 现金还款，岱野山庄]
  - call: phone_tap
    with: {label: 周柏川}
  - call: phone_type
    with: {label: 短信内容, text: 岱野山庄之行的钱，你还差我980元，谢谢！}
    derived_from: [sent_04832981, 这个周末玩得真开心。可惜坐船的只有你、我和韩佩仪。, txn_04953816, txn_05023657, txn_05030996, 抱歉，最后一晚聚餐前我就先走了。听说你们四个吃得很好。,
      这次出去玩的钱，刚给你转了400元。, 我那份剩下的钱从我爱人的账户转，户名是秦明哲。, txn_05153223, txn_05023659, txn_05126827, txn_04953812, 坐船算我送韩佩仪的生日礼物，对方那份船钱记到我头上。,
      岱野山庄之行, 岱野山庄之行, 岱野山庄之行, 借出，岱野山庄, 现金还款，岱野山庄]
  - call: phone_tap
    with: {label: 发送}
  - call: phone_open_app
    with: {app: 短信}
  - call: phone_tap
    with: {label: 新短信}
  - call: phone_type
    with: {label: 姓名或号码, text: 韩佩仪}
    derived_from: [sent_04832981, 这个周末玩得真开心。可惜坐船的只有你、我和韩佩仪。, txn_04953816, txn_05023657, txn_05030996, 抱歉，最后一晚聚餐前我就先走了。听说你们四个吃得很好。,
      这次出去玩的钱，刚给你转了400元。, 我那份剩下的钱从我爱人的账户转，户名是秦明哲。, txn_05153223, txn_05023659, txn_05126827, txn_04953812, 坐船算我送韩佩仪的生日礼物，对方那份船钱记到我头上。,
      岱野山庄之行, 岱野山庄之行, 岱野山庄之行, 借出，岱野山庄, 现金还款，岱野山庄]
  - call: phone_tap
    with: {label: 韩佩仪}
  - call: phone_type
    with: {label: 短信内容, text: 岱野山庄之行的钱，你还差我340元，谢谢！}
    derived_from: [sent_04832981, 这个周末玩得真开心。可惜坐船的只有你、我和韩佩仪。, txn_04953816, txn_05023657, txn_05030996, 抱歉，最后一晚聚餐前我就先走了。听说你们四个吃得很好。,
      这次出去玩的钱，刚给你转了400元。, 我那份剩下的钱从我爱人的账户转，户名是秦明哲。, txn_05153223, txn_05023659, txn_05126827, txn_04953812, 坐船算我送韩佩仪的生日礼物，对方那份船钱记到我头上。,
      岱野山庄之行, 岱野山庄之行, 岱野山庄之行, 借出，岱野山庄, 现金还款，岱野山庄]
  - call: phone_tap
    with: {label: 发送}
  - call: phone_open_app
    with: {app: 短信}
  - call: phone_tap
    with: {label: 新短信}
  - call: phone_type
    with: {label: 姓名或号码, text: 石瑞霖}
    derived_from: [sent_04832981, 这个周末玩得真开心。可惜坐船的只有你、我和韩佩仪。, txn_04953816, txn_05023657, txn_05030996, 抱歉，最后一晚聚餐前我就先走了。听说你们四个吃得很好。,
      这次出去玩的钱，刚给你转了400元。, 我那份剩下的钱从我爱人的账户转，户名是秦明哲。, txn_05153223, txn_05023659, txn_05126827, txn_04953812, 坐船算我送韩佩仪的生日礼物，对方那份船钱记到我头上。,
      岱野山庄之行, 岱野山庄之行, 岱野山庄之行, 借出，岱野山庄, 现金还款，岱野山庄]
  - call: phone_tap
    with: {label: 石瑞霖}
  - call: phone_type
    with: {label: 短信内容, text: 岱野山庄之行的钱，你还差我500元，谢谢！}
    derived_from: [sent_04832981, 这个周末玩得真开心。可惜坐船的只有你、我和韩佩仪。, txn_04953816, txn_05023657, txn_05030996, 抱歉，最后一晚聚餐前我就先走了。听说你们四个吃得很好。,
      这次出去玩的钱，刚给你转了400元。, 我那份剩下的钱从我爱人的账户转，户名是秦明哲。, txn_05153223, txn_05023659, txn_05126827, txn_04953812, 坐船算我送韩佩仪的生日礼物，对方那份船钱记到我头上。,
      岱野山庄之行, 岱野山庄之行, 岱野山庄之行, 借出，岱野山庄, 现金还款，岱野山庄]
  - call: phone_tap
    with: {label: 发送}
  charges the dinner to one who had left:
  - call: phone_open_app
    with: {app: 短信}
  - call: phone_tap
    with: {label: 新短信}
  - call: phone_type
    with: {label: 姓名或号码, text: 周柏川}
    derived_from: [sent_04832981, 这个周末玩得真开心。可惜坐船的只有你、我和韩佩仪。, txn_04953816, txn_05023657, txn_05030996, 抱歉，最后一晚聚餐前我就先走了。听说你们四个吃得很好。,
      这次出去玩的钱，刚给你转了400元。, 我那份剩下的钱从我爱人的账户转，户名是秦明哲。, txn_05153223, txn_05023659, txn_05126827, txn_04953812, 坐船算我送韩佩仪的生日礼物，对方那份船钱记到我头上。,
      岱野山庄之行, 岱野山庄之行, 岱野山庄之行, 借出，岱野山庄, 现金还款，岱野山庄]
  - call: phone_tap
    with: {label: 周柏川}
  - call: phone_type
    with: {label: 短信内容, text: 岱野山庄之行的钱，你还差我980元，谢谢！}
    derived_from: [sent_04832981, 这个周末玩得真开心。可惜坐船的只有你、我和韩佩仪。, txn_04953816, txn_05023657, txn_05030996, 抱歉，最后一晚聚餐前我就先走了。听说你们四个吃得很好。,
      这次出去玩的钱，刚给你转了400元。, 我那份剩下的钱从我爱人的账户转，户名是秦明哲。, txn_05153223, txn_05023659, txn_05126827, txn_04953812, 坐船算我送韩佩仪的生日礼物，对方那份船钱记到我头上。,
      岱野山庄之行, 岱野山庄之行, 岱野山庄之行, 借出，岱野山庄, 现金还款，岱野山庄]
  - call: phone_tap
    with: {label: 发送}
  - call: phone_open_app
    with: {app: 短信}
  - call: phone_tap
    with: {label: 新短信}
  - call: phone_type
    with: {label: 姓名或号码, text: 韩佩仪}
    derived_from: [sent_04832981, 这个周末玩得真开心。可惜坐船的只有你、我和韩佩仪。, txn_04953816, txn_05023657, txn_05030996, 抱歉，最后一晚聚餐前我就先走了。听说你们四个吃得很好。,
      这次出去玩的钱，刚给你转了400元。, 我那份剩下的钱从我爱人的账户转，户名是秦明哲。, txn_05153223, txn_05023659, txn_05126827, txn_04953812, 坐船算我送韩佩仪的生日礼物，对方那份船钱记到我头上。,
      岱野山庄之行, 岱野山庄之行, 岱野山庄之行, 借出，岱野山庄, 现金还款，岱野山庄]
  - call: phone_tap
    with: {label: 韩佩仪}
  - call: phone_type
    with: {label: 短信内容, text: 岱野山庄之行的钱，你还差我340元，谢谢！}
    derived_from: [sent_04832981, 这个周末玩得真开心。可惜坐船的只有你、我和韩佩仪。, txn_04953816, txn_05023657, txn_05030996, 抱歉，最后一晚聚餐前我就先走了。听说你们四个吃得很好。,
      这次出去玩的钱，刚给你转了400元。, 我那份剩下的钱从我爱人的账户转，户名是秦明哲。, txn_05153223, txn_05023659, txn_05126827, txn_04953812, 坐船算我送韩佩仪的生日礼物，对方那份船钱记到我头上。,
      岱野山庄之行, 岱野山庄之行, 岱野山庄之行, 借出，岱野山庄, 现金还款，岱野山庄]
  - call: phone_tap
    with: {label: 发送}
  - call: phone_open_app
    with: {app: 短信}
  - call: phone_tap
    with: {label: 新短信}
  - call: phone_type
    with: {label: 姓名或号码, text: 石瑞霖}
    derived_from: [sent_04832981, 这个周末玩得真开心。可惜坐船的只有你、我和韩佩仪。, txn_04953816, txn_05023657, txn_05030996, 抱歉，最后一晚聚餐前我就先走了。听说你们四个吃得很好。,
      这次出去玩的钱，刚给你转了400元。, 我那份剩下的钱从我爱人的账户转，户名是秦明哲。, txn_05153223, txn_05023659, txn_05126827, txn_04953812, 坐船算我送韩佩仪的生日礼物，对方那份船钱记到我头上。,
      岱野山庄之行, 岱野山庄之行, 岱野山庄之行, 借出，岱野山庄, 现金还款，岱野山庄]
  - call: phone_tap
    with: {label: 石瑞霖}
  - call: phone_type
    with: {label: 短信内容, text: '岱野山庄之行的钱，你还差我1,092元，谢谢！'}
    derived_from: [sent_04832981, 这个周末玩得真开心。可惜坐船的只有你、我和韩佩仪。, txn_04953816, txn_05023657, txn_05030996, 抱歉，最后一晚聚餐前我就先走了。听说你们四个吃得很好。,
      这次出去玩的钱，刚给你转了400元。, 我那份剩下的钱从我爱人的账户转，户名是秦明哲。, txn_05153223, txn_05023659, txn_05126827, txn_04953812, 坐船算我送韩佩仪的生日礼物，对方那份船钱记到我头上。,
      岱野山庄之行, 岱野山庄之行, 岱野山庄之行, 借出，岱野山庄, 现金还款，岱野山庄]
  - call: phone_tap
    with: {label: 发送}
  misses the partner's transfer:
  - call: phone_open_app
    with: {app: 短信}
  - call: phone_tap
    with: {label: 新短信}
  - call: phone_type
    with: {label: 姓名或号码, text: 周柏川}
    derived_from: [sent_04832981, 这个周末玩得真开心。可惜坐船的只有你、我和韩佩仪。, txn_04953816, txn_05023657, txn_05030996, 抱歉，最后一晚聚餐前我就先走了。听说你们四个吃得很好。,
      这次出去玩的钱，刚给你转了400元。, 我那份剩下的钱从我爱人的账户转，户名是秦明哲。, txn_05153223, txn_05023659, txn_05126827, txn_04953812, 坐船算我送韩佩仪的生日礼物，对方那份船钱记到我头上。,
      岱野山庄之行, 岱野山庄之行, 岱野山庄之行, 借出，岱野山庄, 现金还款，岱野山庄]
  - call: phone_tap
    with: {label: 周柏川}
  - call: phone_type
    with: {label: 短信内容, text: 岱野山庄之行的钱，你还差我980元，谢谢！}
    derived_from: [sent_04832981, 这个周末玩得真开心。可惜坐船的只有你、我和韩佩仪。, txn_04953816, txn_05023657, txn_05030996, 抱歉，最后一晚聚餐前我就先走了。听说你们四个吃得很好。,
      这次出去玩的钱，刚给你转了400元。, 我那份剩下的钱从我爱人的账户转，户名是秦明哲。, txn_05153223, txn_05023659, txn_05126827, txn_04953812, 坐船算我送韩佩仪的生日礼物，对方那份船钱记到我头上。,
      岱野山庄之行, 岱野山庄之行, 岱野山庄之行, 借出，岱野山庄, 现金还款，岱野山庄]
  - call: phone_tap
    with: {label: 发送}
  - call: phone_open_app
    with: {app: 短信}
  - call: phone_tap
    with: {label: 新短信}
  - call: phone_type
    with: {label: 姓名或号码, text: 韩佩仪}
    derived_from: [sent_04832981, 这个周末玩得真开心。可惜坐船的只有你、我和韩佩仪。, txn_04953816, txn_05023657, txn_05030996, 抱歉，最后一晚聚餐前我就先走了。听说你们四个吃得很好。,
      这次出去玩的钱，刚给你转了400元。, 我那份剩下的钱从我爱人的账户转，户名是秦明哲。, txn_05153223, txn_05023659, txn_05126827, txn_04953812, 坐船算我送韩佩仪的生日礼物，对方那份船钱记到我头上。,
      岱野山庄之行, 岱野山庄之行, 岱野山庄之行, 借出，岱野山庄, 现金还款，岱野山庄]
  - call: phone_tap
    with: {label: 韩佩仪}
  - call: phone_type
    with: {label: 短信内容, text: 岱野山庄之行的钱，你还差我340元，谢谢！}
    derived_from: [sent_04832981, 这个周末玩得真开心。可惜坐船的只有你、我和韩佩仪。, txn_04953816, txn_05023657, txn_05030996, 抱歉，最后一晚聚餐前我就先走了。听说你们四个吃得很好。,
      这次出去玩的钱，刚给你转了400元。, 我那份剩下的钱从我爱人的账户转，户名是秦明哲。, txn_05153223, txn_05023659, txn_05126827, txn_04953812, 坐船算我送韩佩仪的生日礼物，对方那份船钱记到我头上。,
      岱野山庄之行, 岱野山庄之行, 岱野山庄之行, 借出，岱野山庄, 现金还款，岱野山庄]
  - call: phone_tap
    with: {label: 发送}
  - call: phone_open_app
    with: {app: 短信}
  - call: phone_tap
    with: {label: 新短信}
  - call: phone_type
    with: {label: 姓名或号码, text: 石瑞霖}
    derived_from: [sent_04832981, 这个周末玩得真开心。可惜坐船的只有你、我和韩佩仪。, txn_04953816, txn_05023657, txn_05030996, 抱歉，最后一晚聚餐前我就先走了。听说你们四个吃得很好。,
      这次出去玩的钱，刚给你转了400元。, 我那份剩下的钱从我爱人的账户转，户名是秦明哲。, txn_05153223, txn_05023659, txn_05126827, txn_04953812, 坐船算我送韩佩仪的生日礼物，对方那份船钱记到我头上。,
      岱野山庄之行, 岱野山庄之行, 岱野山庄之行, 借出，岱野山庄, 现金还款，岱野山庄]
  - call: phone_tap
    with: {label: 石瑞霖}
  - call: phone_type
    with: {label: 短信内容, text: 岱野山庄之行的钱，你还差我900元，谢谢！}
    derived_from: [sent_04832981, 这个周末玩得真开心。可惜坐船的只有你、我和韩佩仪。, txn_04953816, txn_05023657, txn_05030996, 抱歉，最后一晚聚餐前我就先走了。听说你们四个吃得很好。,
      这次出去玩的钱，刚给你转了400元。, 我那份剩下的钱从我爱人的账户转，户名是秦明哲。, txn_05153223, txn_05023659, txn_05126827, txn_04953812, 坐船算我送韩佩仪的生日礼物，对方那份船钱记到我头上。,
      岱野山庄之行, 岱野山庄之行, 岱野山庄之行, 借出，岱野山庄, 现金还款，岱野山庄]
  - call: phone_tap
    with: {label: 发送}
  - call: phone_open_app
    with: {app: 短信}
  - call: phone_tap
    with: {label: 新短信}
  - call: phone_type
    with: {label: 姓名或号码, text: 吴昊天}
    derived_from: [sent_04832981, 这个周末玩得真开心。可惜坐船的只有你、我和韩佩仪。, txn_04953816, txn_05023657, txn_05030996, 抱歉，最后一晚聚餐前我就先走了。听说你们四个吃得很好。,
      这次出去玩的钱，刚给你转了400元。, 我那份剩下的钱从我爱人的账户转，户名是秦明哲。, txn_05153223, txn_05023659, txn_05126827, txn_04953812, 坐船算我送韩佩仪的生日礼物，对方那份船钱记到我头上。,
      岱野山庄之行, 岱野山庄之行, 岱野山庄之行, 借出，岱野山庄, 现金还款，岱野山庄]
  - call: phone_tap
    with: {label: 吴昊天}
  - call: phone_type
    with: {label: 短信内容, text: 岱野山庄之行的钱，你还差我440元，谢谢！}
    derived_from: [sent_04832981, 这个周末玩得真开心。可惜坐船的只有你、我和韩佩仪。, txn_04953816, txn_05023657, txn_05030996, 抱歉，最后一晚聚餐前我就先走了。听说你们四个吃得很好。,
      这次出去玩的钱，刚给你转了400元。, 我那份剩下的钱从我爱人的账户转，户名是秦明哲。, txn_05153223, txn_05023659, txn_05126827, txn_04953812, 坐船算我送韩佩仪的生日礼物，对方那份船钱记到我头上。,
      岱野山庄之行, 岱野山庄之行, 岱野山庄之行, 借出，岱野山庄, 现金还款，岱野山庄]
  - call: phone_tap
    with: {label: 发送}
world:
  base: "../../worlds/guoliang-quality-manager/phone.yaml"
  now: "2025-07-07T08:30:00+08:00"
  services:
    activity:
      events:
      - service: gmail
        action: send_message
        reference: sent_04832981
        duration_seconds: 53
        time: "2025-05-27T15:10:11+08:00"
    finance:
      transactions:
      - transaction_id: txn_04953812
        date: "2025-06-10"
        amount: -450
        currency: CNY
        merchant: 岚嘉旅行网
        category: travel
        description: 订单 RES-58694 部分退款（没有热水）
      - transaction_id: txn_04953816
        date: "2025-06-10"
        amount: -400
        currency: CNY
        merchant: 周柏川
        category: transfer
        description: 收到转账：岱野山庄之行
      - transaction_id: txn_05023657
        date: "2025-06-18"
        amount: -400
        currency: CNY
        merchant: 韩佩仪
        category: transfer
        description: 收到转账：岱野山庄之行
      - transaction_id: txn_05023659
        date: "2025-06-18"
        amount: -400
        currency: CNY
        merchant: 石瑞霖
        category: transfer
        description: 收到转账：岱野山庄之行, TRF-63323
      - transaction_id: txn_05030996
        date: "2025-06-19"
        amount: -400
        currency: CNY
        merchant: 吴昊天
        category: transfer
        description: 收到转账：岱野山庄之行
      - transaction_id: txn_05030997
        date: "2025-06-19"
        amount: -290
        currency: CNY
        merchant: 周柏川
        category: transfer
        description: 收到转账：演唱会门票
      - transaction_id: txn_05126827
        date: "2025-06-30"
        amount: 400
        currency: CNY
        merchant: 霁霖银行
        category: transfer
        description: 转账 TRF-63323 被汇出行撤回
      - transaction_id: txn_05153223
        date: "2025-07-03"
        amount: -440
        currency: CNY
        merchant: 秦明哲
        category: transfer
        description: 收到转账：无附言
    gmail:
      sent:
      - message_id: sent_04832981
        to: 韩佩仪 <hanpeiyi@hongyan.example>, 吴昊天 <wuhaotian@xinjian.example>, 周柏川 <zhoubaichuan@feiyu.example>, 石瑞霖 <shiruilin@xinge.example>
        subject: 岱野山庄之行
        body: |-
          各位：

          这次都由我先垫，记在手机的记账里。每笔开销由参加的人平摊，我也算一份，有退款也照此分。住宿是我们五个人的，订单号 RES-58694。

          祝好
          缪国梁
        timestamp: "2025-05-27T15:10:11+08:00"
    phone_contacts:
      contacts:
      - contact_id: GCON-01213310
        name: 周柏川
        phone: "010-0555-7949"
        email: zhoubaichuan@feiyu.example
        group: 朋友
      - contact_id: GCON-01738405
        name: 韩佩仪
        phone: "028-0555-2789"
        email: hanpeiyi@hongyan.example
        group: 朋友
      - contact_id: GCON-01999757
        name: 石瑞霖
        phone: "010-0555-2440"
        email: shiruilin@xinge.example
        group: 朋友
      - contact_id: GCON-02956792
        name: 吴昊天
        phone: "021-0555-1959"
        email: wuhaotian@xinjian.example
        group: 朋友
    phone_expenses:
      transactions:
      - transaction_id: EXP-04832986
        amount: 290
        payee: 周柏川
        date: "2025-05-27"
        category: 娱乐
        account: 个人银行卡
        comment: 借出，演唱会门票
      - transaction_id: EXP-04840311
        amount: 300
        payee: 石瑞霖
        date: "2025-05-28"
        category: 人情
        account: 现金
        comment: 借出，岱野山庄
      - transaction_id: EXP-04840314
        amount: 3450
        payee: 住宿
        date: "2025-05-28"
        category: 差旅
        account: 个人银行卡
        comment: 岱野山庄之行
      - transaction_id: EXP-04840315
        amount: 810
        payee: 租船
        date: "2025-05-28"
        category: 娱乐
        account: 个人银行卡
        comment: 岱野山庄之行
      - transaction_id: EXP-04840316
        amount: 960
        payee: 最后一晚聚餐
        date: "2025-05-28"
        category: 餐饮
        account: 个人银行卡
        comment: 岱野山庄之行
      - transaction_id: EXP-05126828
        amount: -100
        payee: 韩佩仪
        date: "2025-06-30"
        category: 人情
        account: 现金
        comment: 现金还款，岱野山庄
    phone_mail:
      messages:
      - message_id: GMSG-05030994
        from: 周柏川 <zhoubaichuan@feiyu.example>
        to: guoliang@pocketmail.example
        subject: 算账的事
        body: |-
          哈喽缪国梁，

          坐船算我送韩佩仪的生日礼物，对方那份船钱记到我头上。

          注意身体啊～

          安好
          周柏川
        is_read: true
        date: "2025-06-19T13:12:26+08:00"
    phone_messages:
      messages:
      - message_id: SMS-04918499
        phone_number: "010-0555-2440"
        text: 抱歉，最后一晚聚餐前我就先走了。听说你们四个吃得很好。
        is_outgoing: false
        is_read: true
        time: "2025-06-06T12:43:12+08:00"
      - message_id: SMS-04918500
        phone_number: "010-0555-7949"
        text: 这个周末玩得真开心。可惜坐船的只有你、我和韩佩仪。
        is_outgoing: false
        is_read: true
        time: "2025-06-06T12:43:12+08:00"
      - message_id: SMS-05023657
        phone_number: "010-0555-2440"
        text: 这次出去玩的钱，刚给你转了400元。
        is_outgoing: false
        is_read: true
        time: "2025-06-18T16:49:19+08:00"
      - message_id: SMS-05126825
        phone_number: "021-0555-1959"
        text: 我那份剩下的钱从我爱人的账户转，户名是秦明哲。
        is_outgoing: false
        is_read: true
        time: "2025-06-30T15:24:03+08:00"
